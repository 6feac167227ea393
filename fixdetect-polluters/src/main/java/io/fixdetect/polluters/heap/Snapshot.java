package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.read.Mocks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the roots led to at one time. Most tests change nothing, so the usual work is not to take another but to check,
 * object by object and without hashing, that this one still holds. Not thread-safe.
 */
public final class Snapshot {
    private static final int READ_ATTEMPTS = 3;

    private final Heap heap;
    private final List<@Nullable Object> rootValues = new ArrayList<>();
    private final List<CapturedObject> nodes = new ArrayList<>();
    private final List<CapturedObject> changeable = new ArrayList<>();
    private final List<CapturedObject> mocks = new ArrayList<>();
    private final BitSet changeableRoots = new BitSet();
    private final CapturedObjectIndex index = new CapturedObjectIndex();
    private final List<@Nullable Object> buffer = new ArrayList<>();
    private final BitSet lazilyMade = new BitSet();

    /** Held only while it is being extended. */
    private @Nullable Map<Object, Object> inlineMocks;

    private int filled;
    private int values;

    Snapshot(Heap heap) {
        this.heap = heap;
    }

    /** How many of the heap's roots it has. */
    public int roots() {
        return rootValues.size();
    }

    @Nullable
    Object rootValue(int root) {
        return rootValues.get(root);
    }

    int size() {
        return nodes.size();
    }

    /** Adds the roots that it lacks. Breadth first, so that if the heap is too large, what is near the roots is seen. */
    public void extend() {
        List<HeapRoot> roots = heap.roots();
        while (rootValues.size() < roots.size()) {
            HeapRoot root = roots.get(rootValues.size());
            changeableRoots.set(rootValues.size(), root.slot == null || !root.slot.isConstant());
            Object value = capture(root.read());
            rootValues.add(value);
            if (root.own
                    && root.slot != null
                    && value instanceof CapturedObject node
                    && node.layout.kind == ComparedBy.OPAQUE) {
                heap.unseen().opaque(root.name, node.layout.type);
            }
        }
        for (; filled < nodes.size(); filled++) {
            fill(nodes.get(filled));
        }
        buffer.clear();
        inlineMocks = null;
    }

    /**
     * Takes what a lazy getter has just put into a static field for what the field held, if it was empty.
     *
     * @param rootsThen how many roots there were at the time for which it stands
     */
    public void addLazilyMade(String field, int rootsThen) {
        for (int i = 0; i < rootValues.size(); i++) {
            HeapRoot root = heap.roots().get(i);
            Object made = root.name.equals(field) ? root.read() : null;
            boolean wasEmpty = rootValues.get(i) == null || (i >= rootsThen && root.origin == HeapRoot.Origin.BLANK);
            if (made != null
                    && wasEmpty
                    && heap.lazyFields().isLazy(requireNonNull(root.slot).field(), made.getClass())
                    && !heap.filter().includes(field)) {
                rootValues.set(i, capture(made));
                lazilyMade.set(i);
                extend();
            }
        }
    }

    boolean has(@Nullable Object live) {
        return live != null && index.find(live) != null;
    }

    boolean isLazilyMade(int root) {
        return lazilyMade.get(root);
    }

    private @Nullable Object capture(@Nullable Object live) {
        if (live == null || CapturedObject.isValue(live)) {
            return live;
        }
        CapturedObject node = index.find(live);
        if (node == null) {
            inlineMocks = inlineMocks == null ? heap.mocks().inline() : inlineMocks;
            int stubs = heap.mocks().stubsOf(live, inlineMocks);
            node = new CapturedObject(
                    live,
                    heap.layoutOf(live),
                    nodes.size(),
                    stubs != Mocks.NO_MOCK && inlineMocks.containsKey(live),
                    stubs);
            if (stubs != Mocks.NO_MOCK) {
                mocks.add(node);
            }
            nodes.add(node);
            index.add(node, live);
        }
        return node;
    }

    private void fill(CapturedObject node) {
        Object live = node.get();
        if (node.layout.kind == ComparedBy.OPAQUE) {
            heap.unseen().opaque(node.layout.type);
        } else if (values > heap.mostValues()) {
            heap.unseen()
                    .add("the heap has over " + heap.mostValues()
                            + " values, so those furthest from a static field are left out");
        } else if (live != null && read(node, live)) {
            node.seen = true;
            node.stamp = node.layout.stampOf(live);
            node.values = buffer.toArray();
            values += 1 + node.values.length;
            if (node.layout.canChange()) {
                changeable.add(node);
            }
            for (int i = 0; i < node.values.length; i++) {
                node.values[i] = capture(node.values[i]);
            }
        }
    }

    private boolean read(CapturedObject node, Object live) {
        for (int attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
            try {
                buffer.clear();
                node.sizeOnly = !node.layout.read(live, heap.threadLocals(), buffer);
                if (node.sizeOnly) {
                    heap.unseen()
                            .add("a very large " + node.layout.type.getTypeName() + " is compared only by its size");
                }
                return true;
            } catch (RuntimeException changedMeanwhile) {
                Thread.onSpinWait();
            }
        }
        heap.unseen().add("another thread kept changing a " + node.layout.type.getTypeName());
        return false;
    }

    /** Whether every root and object that it has still holds the very same values. */
    public boolean stillHolds() {
        try {
            return rootsHold() && nodesHold() && stubsHold();
        } catch (RuntimeException changedMeanwhile) {
            return false;
        } finally {
            buffer.clear();
        }
    }

    private boolean rootsHold() {
        List<HeapRoot> roots = heap.roots();
        for (int root = changeableRoots.nextSetBit(0); root >= 0; root = changeableRoots.nextSetBit(root + 1)) {
            if (!CapturedObject.stands(rootValues.get(root), roots.get(root).read())) {
                return false;
            }
        }
        return true;
    }

    private boolean nodesHold() {
        for (CapturedObject node : changeable) {
            if (!holds(node)) {
                return false;
            }
        }
        return true;
    }

    private boolean stubsHold() {
        Map<Object, Object> inline = mocks.isEmpty() ? Map.of() : heap.mocks().inline();
        for (CapturedObject mock : mocks) {
            Object live = mock.get();
            if (live == null || heap.mocks().stubsOf(live, inline) != mock.stubs) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(CapturedObject node) {
        Object live = node.get();
        if (live == null) {
            return false;
        }
        if (node.stamp != null) {
            return node.stamp.equals(node.layout.stampOf(live));
        }
        return node.layout.content == ObjectContent.NONE ? fieldsHold(node, live) : contentHolds(node, live);
    }

    private static boolean fieldsHold(CapturedObject node, Object live) {
        for (int i : node.layout.changeableFields) {
            if (!CapturedObject.stands(node.values[i], node.layout.fields[i].read(live))) {
                return false;
            }
        }
        return true;
    }

    private boolean contentHolds(CapturedObject node, Object live) {
        buffer.clear();
        node.layout.read(live, heap.threadLocals(), buffer);
        if (buffer.size() != node.values.length) {
            return false;
        }
        for (int i = 0; i < node.values.length; i++) {
            if (!CapturedObject.stands(node.values[i], buffer.get(i))) {
                return false;
            }
        }
        return true;
    }
}
