package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Opens files as text, whatever their compression and encoding. */
public final class TextFiles {
    private static final int HEAD_BYTES = 256;
    private static final int BUFFER_BYTES = 8192;
    private static final String GZIP_MAGIC = "\037\213";
    private static final Pattern DECLARED_ENCODING =
            Pattern.compile("\\s*<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([A-Za-z][\\w.:-]*)[\"']");

    /** UTF-32LE comes before UTF-16LE, whose mark is a prefix of its own. */
    private static final List<Charset> UNICODE =
            List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

    private static final List<String> BYTE_ORDER_MARKS = UNICODE.stream()
            .map(charset -> new String("\uFEFF".getBytes(charset), ISO_8859_1))
            .toList();

    private TextFiles() {}

    /** The encoding is that of a byte-order mark, else of an XML declaration, else UTF-8. The mark is dropped. */
    public static Reader open(InputFile file) throws IOException {
        return open(file, false);
    }

    /** As {@link #open}, less the {@link LeadingProperties}. */
    static Reader openReport(InputFile file) throws IOException {
        return open(file, true);
    }

    private static Reader open(InputFile file, boolean report) throws IOException {
        if (file.isFolder()) {
            throw new InputException(file.source(), "is a folder, not a file");
        }
        InputStream raw = file.open();
        try {
            InputStream in = new BufferedInputStream(raw, HEAD_BYTES);
            boolean packed = head(in).startsWith(GZIP_MAGIC);
            in = packed ? gunzip(in, file) : in;
            if (report) {
                in = new BufferedInputStream(
                        LeadingProperties.remove(in, packed ? Long.MAX_VALUE : file.size()), HEAD_BYTES);
            }
            return decode(in);
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    /** For small side files. */
    public static String read(InputFile file) throws InputException {
        try (Reader reader = open(file)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[BUFFER_BYTES];
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                if (text.append(buffer, 0, count).length() > InputLimits.SIDE_FILE_CHARS) {
                    throw new InputException(
                            file.source(),
                            "is longer than the limit of " + InputLimits.SIDE_FILE_CHARS + " characters");
                }
            }
            return text.toString();
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    public static boolean startsWithMarkup(InputFile file) throws InputException {
        return start(file).stripLeading().startsWith("<");
    }

    /** The first few thousand characters. */
    public static String start(InputFile file) throws InputException {
        try (Reader reader = open(file)) {
            return upTo(BUFFER_BYTES, reader);
        } catch (IOException e) {
            throw InputException.of(file.source(), 0, e);
        }
    }

    public static String upTo(int length, Reader reader) throws IOException {
        CharBuffer buffer = CharBuffer.allocate(length);
        int count = 0;
        while (count >= 0 && buffer.hasRemaining()) {
            count = reader.read(buffer);
        }
        return buffer.flip().toString();
    }

    private static InputStream gunzip(InputStream in, InputFile file) throws IOException {
        long limit = InputLimits.expandedBytes(file.size());
        String problem = "unpacks to more than the limit of " + limit + " bytes";
        InputStream unpacked = new BoundedStream(new GZIPInputStream(in, BUFFER_BYTES), limit, file.source(), problem);
        return new BufferedInputStream(unpacked, HEAD_BYTES);
    }

    private static Reader decode(InputStream in) throws IOException {
        String head = head(in);
        for (int i = 0; i < UNICODE.size(); i++) {
            if (head.startsWith(BYTE_ORDER_MARKS.get(i))) {
                in.skipNBytes(BYTE_ORDER_MARKS.get(i).length());
                return reader(in, UNICODE.get(i));
            }
        }
        return reader(in, charsetWithoutMark(head));
    }

    private static Charset charsetWithoutMark(String head) {
        if (head.length() >= 2 && (head.charAt(0) == 0) != (head.charAt(1) == 0)) {
            return head.charAt(0) == 0 ? UTF_16BE : UTF_16LE;
        }
        Matcher declaration = DECLARED_ENCODING.matcher(head);
        if (declaration.lookingAt() && Charset.isSupported(declaration.group(1))) {
            Charset declared = Charset.forName(declaration.group(1));
            // .NET declares UTF-16 and then saves UTF-8: believe only an encoding that the declaration is itself in.
            if (new String(head.getBytes(ISO_8859_1), declared).startsWith(declaration.group())) {
                return declared;
            }
        }
        return UTF_8;
    }

    private static Reader reader(InputStream in, Charset charset) {
        return charset.equals(UTF_8) ? new LenientUtf8Reader(in) : new InputStreamReader(in, charset);
    }

    /** One character per byte. */
    private static String head(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
        in.reset();
        return head;
    }
}
