package example.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.sissa.chess.ChessValue;
import org.apache.spark.serializer.KryoRegistrator;

/** Lets Sissa's values travel in a job whose {@code spark.serializer} is Kryo. */
public final class SissaKryo implements KryoRegistrator {
    @Override
    public void registerClasses(Kryo kryo) {
        kryo.addDefaultSerializer(ChessValue.class, JavaSerializer.class);
    }
}
