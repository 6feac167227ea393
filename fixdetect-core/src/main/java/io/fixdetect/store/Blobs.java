package io.fixdetect.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.roaringbitmap.RoaringBitmap;
import org.sqlite.SQLiteErrorCode;

/** Binary columns. Each is a zlib stream, whose checksum also shows damage that SQLite does not look for. */
final class Blobs {
    interface Encoder {
        void write(DataOutput out) throws IOException;
    }

    interface Decoder<T> {
        T read(DataInput in) throws IOException;
    }

    private Blobs() {}

    static byte[] pack(Encoder encoder) throws SQLException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
            encoder.write(out);
        } catch (IOException e) {
            throw new SQLException("a value cannot be encoded", e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    static <T> T unpack(byte[] blob, Decoder<T> decoder) throws SQLException {
        try (InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(blob))) {
            return decoder.read(new DataInputStream(new ByteArrayInputStream(inflated.readAllBytes())));
        } catch (IOException e) {
            throw new SQLException("a value cannot be decoded", null, SQLiteErrorCode.SQLITE_CORRUPT.code, e);
        }
    }

    /** In Roaring's portable format. */
    static byte[] ofBitmap(RoaringBitmap bitmap) throws SQLException {
        return pack(bitmap::serialize);
    }

    static RoaringBitmap bitmap(byte[] blob) throws SQLException {
        return unpack(blob, Blobs::readBitmap);
    }

    static RoaringBitmap readBitmap(DataInput in) throws IOException {
        RoaringBitmap bitmap = new RoaringBitmap();
        bitmap.deserialize(in);
        return bitmap;
    }

    /** A count, then each text as a length and its UTF-8. */
    static byte[] ofTexts(List<String> texts) throws SQLException {
        return pack(out -> writeTexts(out, texts));
    }

    static void writeTexts(DataOutput out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            byte[] bytes = text.getBytes(UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    static List<String> texts(byte[] blob) throws SQLException {
        return unpack(blob, Blobs::readTexts);
    }

    static List<String> readTexts(DataInput in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            texts.add(new String(bytes, UTF_8));
        }
        return texts;
    }
}
