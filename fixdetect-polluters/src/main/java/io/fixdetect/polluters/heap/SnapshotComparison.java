package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.polluters.read.FieldReader;
import io.fixdetect.polluters.read.TextValue;
import io.fixdetect.polluters.read.ThreadLocals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Common-root isomorphism. Both snapshots are walked together from the roots that both have, and objects are paired one to
 * one. So a copy equals its original, but two fields that shared an object and no longer do have changed. Objects that are
 * still the same are paired before those that were replaced, so that the replacement gets the blame.
 */
final class SnapshotComparison {
    private static final int MOST_PER_ROOT = 5;
    private static final TextValue ABSENT = new TextValue("absent");

    private final Heap heap;
    private final Snapshot before;
    private final Snapshot after;
    private final @Nullable CapturedObject[] partners;
    private final BitSet taken = new BitSet();
    private final Deque<ObjectPath> kept = new ArrayDeque<>();
    private final Deque<ObjectPath> replaced = new ArrayDeque<>();
    private final List<StateDiff> changes = new ArrayList<>();
    private final ChangeKinds kinds;

    /** Harmless changes are counted apart, so that they never crowd out one that matters. */
    private final Map<HeapRoot, Integer> harmlessCounts = new HashMap<>();

    private final Map<HeapRoot, Integer> counts = new HashMap<>();

    SnapshotComparison(Heap heap, Snapshot before, Snapshot after, ChangeKinds kinds) {
        this.kinds = kinds;
        this.heap = heap;
        this.before = before;
        this.after = after;
        this.partners = new CapturedObject[before.size()];
    }

    /** The project's roots go first, so that an object is named by one of them if it can be. */
    List<StateDiff> changes(int rootsBefore) {
        for (boolean own : new boolean[] {true, false}) {
            for (int i = 0; i < after.roots(); i++) {
                if (heap.roots().get(i).own == own) {
                    start(i, i < rootsBefore);
                }
            }
            drain(kept);
        }
        drain(replaced);
        return changes;
    }

    private void start(int index, boolean wasKnown) {
        HeapRoot root = heap.roots().get(index);
        if (before.isLazilyMade(index) && after.rootValue(index) == null) {
            // Its getter will make it again.
            return;
        }
        if (wasKnown
                || before.isLazilyMade(index)
                || (root.origin == HeapRoot.Origin.FRESH && index < before.roots())) {
            visit(new ObjectPath(
                    null,
                    root,
                    root.slot,
                    ObjectPath.KeyStyle.NONE,
                    null,
                    before.rootValue(index),
                    after.rootValue(index)));
        } else if (root.origin == HeapRoot.Origin.BLANK) {
            visit(new ObjectPath(
                    null,
                    root,
                    root.slot,
                    ObjectPath.KeyStyle.NONE,
                    null,
                    requireNonNull(root.slot).blank(),
                    after.rootValue(index)));
        } else if (after.rootValue(index) instanceof CapturedObject local
                && local.seen
                && heap.threadLocals().startsEmpty(local.get())) {
            // Even the first test to use a library's class can be judged for its thread-locals.
            visit(new ObjectPath(null, root, root.slot, ObjectPath.KeyStyle.NONE, null, local, local)
                    .inside(null, local.values[local.contentStart()]));
        }
    }

    private void drain(Deque<ObjectPath> last) {
        while (!kept.isEmpty() || !last.isEmpty()) {
            pair(kept.isEmpty() ? last.remove() : kept.remove());
        }
    }

    private void visit(ObjectPath step) {
        Object old = CapturedObject.resolve(step.before());
        Object now = CapturedObject.resolve(step.after());
        if (isIgnored(old) || isIgnored(now)) {
            return;
        }
        if (old instanceof CapturedObject one && now instanceof CapturedObject other) {
            (one.isSameObject(other) ? kept : replaced).add(step);
        } else if (!Objects.equals(old, now) && !isFirstUse(step, old, now)) {
            report(step);
        }
    }

    private static boolean isIgnored(@Nullable Object value) {
        return value instanceof CapturedObject node
                && (node.layout.kind == ComparedBy.IGNORED || (node.layout.kind == ComparedBy.VIEW && !node.seen));
    }

    private boolean isFirstUse(ObjectPath step, @Nullable Object old, @Nullable Object now) {
        if (ThreadLocals.INITIAL.equals(old) || ThreadLocals.INITIAL.equals(now)) {
            // A collection is taken to have started empty.
            return !(step.root().own
                    && now instanceof CapturedObject node
                    && CapturedValues.isCollection(node)
                    && !node.layout.type.isArray()
                    && node.size() > 0);
        }
        FieldReader slot = step.slot();
        return slot != null
                && Objects.equals(slot.blank(), old)
                && heap.lazyFields()
                        .isLazy(
                                slot.field(),
                                step.after() instanceof CapturedObject node
                                        ? node.layout.type
                                        : requireNonNull(now).getClass())
                && !heap.filter().includes(step.path());
    }

    private void pair(ObjectPath step) {
        CapturedObject old = (CapturedObject) requireNonNull(CapturedObject.resolve(step.before()));
        CapturedObject now = (CapturedObject) requireNonNull(CapturedObject.resolve(step.after()));
        if (partners[old.index] == now) {
            return;
        }
        if (!areAlike(old, now)) {
            report(step);
            return;
        }
        if (partners[old.index] == null && !taken.get(now.index)) {
            partners[old.index] = now;
            taken.set(now.index);
        } else if (!isFixed(old) || !isFixed(now)) {
            report(step);
            return;
        }
        if (now.stubs > old.stubs && old.isSameObject(now)) {
            reportStubs(step, old.stubs, now.stubs);
        }
        if (old.seen && now.seen) {
            compareInside(step, old, now);
        }
    }

    /** Whether nothing can ever be put in it, so that sharing it means nothing. */
    private static boolean isFixed(CapturedObject node) {
        return node.layout.type.isArray()
                ? node.values.length == 0
                : !node.layout.canChange() && (node.values.length == 0 || CapturedValues.isCollection(node));
    }

    private static boolean areAlike(CapturedObject old, CapturedObject now) {
        if (old.mock != now.mock) {
            return false;
        }
        if (old.layout.kind == ComparedBy.IDENTITY) {
            return old.isSameObject(now);
        }
        boolean plainCollections = CapturedValues.isCollection(old) && old.contentStart() + now.contentStart() == 0;
        return old.layout == now.layout || (plainCollections && old.layout.kind == now.layout.kind);
    }

    private void compareInside(ObjectPath step, CapturedObject old, CapturedObject now) {
        for (int i = 0; i < old.contentStart(); i++) {
            if (differ(old.values[i], now.values[i])) {
                visit(step.toField(old.layout.fields[i], old.values[i], now.values[i]));
            }
        }
        int start = old.contentStart();
        if (old.sizeOnly || now.sizeOnly) {
            visit(step.inside(sizeOf(old), sizeOf(now)));
        } else if (old.layout.kind == ComparedBy.BOX) {
            visit(step.inside(old.values[start], now.values[start]));
        } else if (old.layout.kind == ComparedBy.SEQUENCE && old.size() != now.size()) {
            reportContent(step, old, now, "");
        } else if (old.layout.kind == ComparedBy.SEQUENCE) {
            for (int i = start; i < old.values.length; i++) {
                if (differ(old.values[i], now.values[i])) {
                    visit(step.toElement(i - start, old.values[i], now.values[i]));
                }
            }
        } else if (CapturedValues.isCollection(old)) {
            compareUnordered(step, old, now);
        }
    }

    /** False only for equal plain values, which are the most and need no step. */
    private static boolean differ(@Nullable Object old, @Nullable Object now) {
        return old instanceof CapturedObject || !Objects.equals(old, now);
    }

    private static @Nullable Object sizeOf(CapturedObject node) {
        return node.sizeOnly ? node.values[node.contentStart()] : new TextValue("size " + node.size());
    }

    private void compareUnordered(ObjectPath step, CapturedObject old, CapturedObject now) {
        ElementMatcher pairing = new ElementMatcher(old, now);
        boolean isMap = old.layout.kind == ComparedBy.MAP;
        if (isMap && step.parent() == null && step.root().slot == null) {
            // Each system property is a setting of its own.
            for (int at : pairing.removed) {
                report(step.toElement(old.values[at], old.values[at + 1], ABSENT));
            }
            for (int at : pairing.added) {
                report(step.toElement(now.values[at], ABSENT, now.values[at + 1]));
            }
        } else if (!pairing.removed.isEmpty() || !pairing.added.isEmpty()) {
            reportContent(step, old, now, first("removed", pairing.removed, old) + first("added", pairing.added, now));
        }
        for (int i = 0; i < pairing.pairs.size(); i += 2) {
            int from = pairing.pairs.get(i);
            int to = pairing.pairs.get(i + 1);
            for (int part = 0; part < old.stride(); part++) {
                if (differ(old.values[from + part], now.values[to + part])) {
                    visit(step.toElement(old.values[from], old.values[from + part], now.values[to + part]));
                }
            }
        }
    }

    private static String first(String verb, List<Integer> positions, CapturedObject node) {
        return positions.isEmpty()
                ? ""
                : ", " + verb + " " + CapturedValues.describe(node.values[positions.get(0)])
                        + (positions.size() > 1 ? " and " + (positions.size() - 1) + " more" : "");
    }

    private void reportContent(ObjectPath step, CapturedObject old, CapturedObject now, String detail) {
        ChangeKind kind = kinds.of(step);
        if (hasRoom(step, kind)) {
            add(
                    step,
                    step.path(),
                    kind,
                    "size " + old.size(),
                    "size " + now.size(),
                    "size " + old.size() + " -> " + now.size() + detail);
        }
    }

    private void reportStubs(ObjectPath step, int old, int now) {
        ChangeKind kind = kinds.ofStubs(step);
        if (hasRoom(step, kind)) {
            add(step, step.path(), kind, "stubs " + old, "stubs " + now, "stubbed calls " + old + " -> " + now);
        }
    }

    private void report(ObjectPath step) {
        ChangeKind kind = kinds.of(step);
        if (hasRoom(step, kind)) {
            String path = step.path();
            String old = step.describe(step.before(), path);
            String now = step.describe(step.after(), path);
            now = now.equals(old) && step.after() instanceof CapturedObject ? "another " + now : now;
            add(step, path, kind, old, now, old + " -> " + now);
        }
    }

    /** Each system property is a root of its own. */
    private boolean hasRoom(ObjectPath step, ChangeKind kind) {
        return step.root().slot == null || countsOf(kind).getOrDefault(step.root(), 0) < MOST_PER_ROOT;
    }

    private Map<HeapRoot, Integer> countsOf(ChangeKind kind) {
        return kind.mayHarm() ? counts : harmlessCounts;
    }

    private void add(ObjectPath step, String path, ChangeKind kind, String old, String now, String summary) {
        if (!heap.filter().skips(path)) {
            countsOf(kind).put(step.root(), countsOf(kind).getOrDefault(step.root(), 0) + 1);
            String root = step.root().slot == null ? path : step.root().name;
            changes.add(new StateDiff(
                    root,
                    path,
                    kind,
                    old,
                    now,
                    summary,
                    CapturedValues.hash(step.before()),
                    CapturedValues.hash(step.after()),
                    resetOf(step, kind)));
        }
    }

    private StateDiff.Reset resetOf(ObjectPath step, ChangeKind kind) {
        FieldReader slot = step.slot();
        if (slot != null && step.after() == null && heap.lazyFields().isFilledOnDemand(slot.field())) {
            return StateDiff.Reset.EMPTIED;
        }
        return kind.mayHarm() && kinds.isInWhatTheTestClears(step) ? StateDiff.Reset.CLEARED : StateDiff.Reset.NONE;
    }
}
