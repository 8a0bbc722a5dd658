package example.shrunk;

import java.io.ByteArrayInputStream;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** Also opens the Java streams among the golden data, which earlier releases wrote. */
public final class Archive {
    private static final Path GOLDEN = Path.of("../../../src/test/resources/golden");

    private Archive() {}

    public static void main(String[] args) throws Exception {
        Small.main(args);
        for (String release : List.of("1.0.0", "1.1.0", "2.0.0")) {
            for (String row : Files.readAllLines(GOLDEN.resolve(release + ".tsv"))) {
                String[] cells = row.split("\t", 3);
                if (cells[1].equals("stream") || cells[1].equals("error")) {
                    byte[] stream = HexFormat.of().parseHex(cells[2]);
                    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stream))) {
                        System.out.println(in.readObject());
                    }
                }
            }
        }
    }
}
