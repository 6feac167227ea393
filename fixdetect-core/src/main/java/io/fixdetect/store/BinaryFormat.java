package io.fixdetect.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** How released stores and selection models write texts and lists. It must stay as it is. */
public final class BinaryFormat {
    public interface Writer<T> {
        void write(T value) throws IOException;
    }

    public interface Reader<T> {
        T read() throws IOException;
    }

    private BinaryFormat() {}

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

    public static RoaringBitmap readBitmap(DataInput in) throws IOException {
        RoaringBitmap bitmap = new RoaringBitmap();
        bitmap.deserialize(in);
        return bitmap;
    }
}
