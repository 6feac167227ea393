package io.fixdetect.store;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.roaringbitmap.RoaringBitmap;

/** Binary columns. Each is a zlib stream, whose checksum also shows damage that the database does not look for. */
public final class Blobs {
    interface Encoder {
        void write(DataOutput out) throws IOException;
    }

    interface Decoder<T> {
        T read(DataInputStream in) throws IOException;
    }

    private Blobs() {}

    static byte[] pack(Encoder encoder) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
            encoder.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    static <T> T unpack(byte[] blob, Decoder<T> decoder) {
        try (InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(blob))) {
            return decoder.read(new DataInputStream(new ByteArrayInputStream(inflated.readAllBytes())));
        } catch (IOException e) {
            throw new DamagedValueException("a value cannot be decoded", e);
        }
    }

    static byte[] ofBytes(byte[] bytes) {
        return pack(out -> out.write(bytes));
    }

    static byte[] bytes(byte[] blob) {
        return unpack(blob, DataInputStream::readAllBytes);
    }

    /** In Roaring's portable format. */
    static byte[] ofBitmap(RoaringBitmap bitmap) {
        return pack(bitmap::serialize);
    }

    static RoaringBitmap bitmap(byte[] blob) {
        return unpack(blob, BinaryFormat::readBitmap);
    }

    /** A count, then each text as a length and its UTF-8. */
    public static byte[] ofTexts(List<String> texts) {
        return pack(out -> BinaryFormat.writeTexts(out, texts));
    }

    public static List<String> texts(byte[] blob) {
        return unpack(blob, BinaryFormat::readTexts);
    }
}
