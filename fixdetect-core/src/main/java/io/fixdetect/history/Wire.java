package io.fixdetect.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Results;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/**
 * The pieces that checkpoints are written in. A checkpoint is a cache, so its form may change with any release; but
 * the store and selection models are written in the public pieces, which must stay as they are.
 */
public final class Wire {
    public interface Writer<T> {
        void write(T value) throws IOException;
    }

    public interface Reader<T> {
        T read() throws IOException;
    }

    private Wire() {}

    public static void writeText(DataOutput out, String... texts) throws IOException {
        for (String text : texts) {
            byte[] bytes = text.getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    public static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    public static void writeInts(DataOutput out, int... values) throws IOException {
        for (int value : values) {
            out.writeInt(value);
        }
    }

    public static void writeFlags(DataOutput out, boolean... flags) throws IOException {
        for (boolean flag : flags) {
            out.writeBoolean(flag);
        }
    }

    public static <T> void writeAll(DataOutput out, Collection<T> values, Writer<T> writer) throws IOException {
        out.writeInt(values.size());
        for (T value : values) {
            writer.write(value);
        }
    }

    public static <T> List<T> readAll(DataInput in, Reader<T> reader) throws IOException {
        List<T> values = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            values.add(reader.read());
        }
        return values;
    }

    public static void writeTexts(DataOutput out, Collection<String> texts) throws IOException {
        writeAll(out, texts, text -> writeText(out, text));
    }

    public static List<String> readTexts(DataInput in) throws IOException {
        return readAll(in, () -> readText(in));
    }

    public static void writeBitmap(DataOutput out, RoaringBitmap bitmap) throws IOException {
        bitmap.runOptimize();
        bitmap.serialize(out);
    }

    public static RoaringBitmap readBitmap(DataInput in) throws IOException {
        RoaringBitmap bitmap = new RoaringBitmap();
        bitmap.deserialize(in);
        return bitmap;
    }

    public static <E extends Enum<E>> E readEnum(DataInput in, Class<E> type) throws IOException {
        return type.getEnumConstants()[in.readInt()];
    }

    public static void writeResults(DataOutput out, Results results) throws IOException {
        for (long count : new long[] {results.passed(), results.failed(), results.flaky(), results.skipped()}) {
            out.writeLong(count);
        }
    }

    public static Results readResults(DataInput in) throws IOException {
        return new Results(in.readLong(), in.readLong(), in.readLong(), in.readLong());
    }
}
