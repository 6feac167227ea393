package io.fixdetect.selection;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.fixdetect.ingest.InputException;
import io.fixdetect.store.BinaryFormat;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A line of text that names the format, then a gzip stream: the facts, the trees in XGBoost's UBJSON, and the feature history. A
 * change to any of them, or to the meaning or order of the features, takes a new format and a way to read the old.
 */
final class ModelFile {
    private static final int FORMAT = 1;
    private static final String TITLE = "fixdetect selection model, format ";
    private static final Pattern HEADER = Pattern.compile(TITLE + "(\\d{1,9})\n");
    private static final int LONGEST_HEADER = 64;

    private ModelFile() {}

    static void write(SelectionModel.Facts facts, byte[] trees, byte[] featureHistory, OutputStream file)
            throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(packed))) {
            out.writeInt(facts.generation());
            BinaryFormat.writeText(out, facts.lastBuild(), facts.unit().name());
            out.writeBoolean(facts.flakyLabels());
            out.writeBoolean(facts.usesGraph());
            BinaryFormat.writeText(out, facts.cut().cost().name());
            out.writeDouble(facts.cut().cap());
            out.writeDouble(facts.cut().threshold());
            out.writeInt(trees.length);
            out.write(trees);
            out.write(featureHistory);
        }
        file.write((TITLE + FORMAT + "\n").getBytes(ISO_8859_1));
        packed.writeTo(file);
    }

    static SelectionModel read(Path file) throws InputException {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file.toString(), Files.exists(file) ? "is not a plain file" : "no such file");
        }
        try (BufferedInputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(LONGEST_HEADER);
            int header = checkHeader(new String(in.readNBytes(LONGEST_HEADER), ISO_8859_1), file);
            in.reset();
            in.skipNBytes(header);
            // All of it first, since the checksum comes at the end.
            try (InputStream body = new GZIPInputStream(in)) {
                return parse(new DataInputStream(new ByteArrayInputStream(body.readAllBytes())));
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            throw new InputException(file.toString(), "is damaged or cannot be read (" + e.getMessage() + ")");
        }
    }

    /** Returns its length. */
    private static int checkHeader(String start, Path file) throws InputException {
        Matcher header = HEADER.matcher(start);
        if (!header.lookingAt()) {
            throw new InputException(file.toString(), "is not a selection model");
        }
        if (Integer.parseInt(header.group(1)) != FORMAT) {
            throw new InputException(
                    file.toString(),
                    "has format " + header.group(1) + ", from a newer fixdetect; this one reads up to format "
                            + FORMAT);
        }
        return header.end();
    }

    private static SelectionModel parse(DataInputStream in) throws IOException {
        SelectionModel.Facts facts = new SelectionModel.Facts(
                in.readInt(),
                BinaryFormat.readText(in),
                Unit.valueOf(BinaryFormat.readText(in)),
                in.readBoolean(),
                in.readBoolean(),
                new Cut(Goal.Cost.valueOf(BinaryFormat.readText(in)), in.readDouble(), in.readDouble()));
        return new SelectionModel(facts, in.readNBytes(in.readInt()), in.readAllBytes());
    }
}
