package io.fixdetect.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.BoostedTrees;
import io.fixdetect.selection.learning.FeatureHistory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Trees and a cut, with what was remembered of the history at the time. Immutable. */
public final class SelectionModel {
    /**
     * What a model is.
     *
     * @param generation counts the models that have been saved in one file
     * @param lastBuild the latest that it knows
     * @param usesGraph whether it was trained with dependency distances
     */
    public record Facts(int generation, String lastBuild, Unit unit, boolean flakyLabels, boolean usesGraph, Cut cut) {}

    private final Facts facts;
    private final byte[] trees;
    private final byte[] featureHistory;

    SelectionModel(Facts facts, byte[] trees, byte[] featureHistory) {
        this.facts = facts;
        this.trees = trees;
        this.featureHistory = featureHistory;
    }

    public static SelectionModel read(Path file) throws InputException {
        return ModelFile.read(file);
    }

    /** Leaves the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        ModelFile.write(facts, trees, featureHistory, out);
    }

    public Facts facts() {
        return facts;
    }

    /** This model as the next generation of another. */
    public SelectionModel after(SelectionModel former) {
        Facts next = new Facts(
                former.facts.generation + 1,
                facts.lastBuild,
                facts.unit,
                facts.flakyLabels,
                facts.usesGraph,
                facts.cut);
        return new SelectionModel(next, trees, featureHistory);
    }

    BoostedTrees trees() throws BoostedTrees.Unavailable {
        return BoostedTrees.load(trees);
    }

    FeatureHistory featureHistory(Codebase codebase) {
        try {
            return FeatureHistory.readFrom(new DataInputStream(new ByteArrayInputStream(featureHistory)), codebase);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] pack(FeatureHistory featureHistory) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            featureHistory.writeTo(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
