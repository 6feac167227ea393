package io.fixdetect.store.jdbc;

import io.fixdetect.history.Wire;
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
        return unpack(blob, Wire::readBitmap);
    }

    /** A count, then each text as a length and its UTF-8. */
    static byte[] ofTexts(List<String> texts) throws SQLException {
        return pack(out -> Wire.writeTexts(out, texts));
    }

    static List<String> texts(byte[] blob) throws SQLException {
        return unpack(blob, Wire::readTexts);
    }
}
