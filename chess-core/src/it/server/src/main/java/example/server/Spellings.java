package example.server;

import dev.sissa.chess.Color;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.game.DrawReason;
import java.util.Locale;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a request write {@code player=white} and {@code promotion=q}, where Spring takes only a constant's exact name. */
@Configuration
class Spellings implements WebMvcConfigurer {
    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverter(String.class, Color.class, text -> Color.valueOf(capitals(text)));
        registry.addConverter(String.class, DrawReason.class, text -> DrawReason.valueOf(capitals(text)));
        registry.addConverter(String.class, PieceType.class, Spellings::pieceType);
    }

    private static PieceType pieceType(String text) {
        for (PieceType type : PieceType.values()) {
            if (text.equalsIgnoreCase(String.valueOf(type.letter()))) {
                return type;
            }
        }
        return PieceType.valueOf(capitals(text));
    }

    private static String capitals(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
