import dev.sissa.chess.Position
import dev.sissa.chess.game.Game
import dev.sissa.chess.notation.San
import dev.sissa.chess.pgn.PgnGame

/** The build checks that the compiler refuses each of these lines. */
fun nulls(text: String?) {
    Position.fromFen(text)
    Game.start().play(text)
    San.parse(Position.initial(), text)
    PgnGame.parse(text)
}
