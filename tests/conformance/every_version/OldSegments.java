import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.record.MemoryRecords;
import org.apache.kafka.common.record.SimpleRecord;

// Writes a segment for each old magic and each codec of its time: three records, at offsets 100 to 102.
public class OldSegments {
    public static void main(String[] arguments) throws Exception {
        for (byte magic = 0; magic <= 1; magic++) {
            for (String codec : new String[] {"none", "gzip", "snappy", "lz4"}) {
                ByteBuffer buffer = MemoryRecords.withRecords(magic, 100, Compression.of(codec).build(),
                    new SimpleRecord(1_700_000_000_000L, "k".getBytes(), "first".getBytes()),
                    new SimpleRecord(1_700_000_000_001L, null, "second".getBytes()),
                    new SimpleRecord(1_700_000_000_002L, "gone".getBytes(), null)).buffer();
                byte[] bytes = new byte[buffer.remaining()];
                buffer.get(bytes);
                Files.write(Path.of(arguments[0], "magic-" + magic + "-" + codec + ".log"), bytes);
            }
        }
    }
}
