package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the roots led to at one time. Most tests change nothing, so the usual work is not to take another but to check,
 * object by object and without hashing, that this one still holds. Not thread-safe.
 */
public final class Snapshot {
    private static final int READ_ATTEMPTS = 3;

    private final Heap heap;
    private final List<@Nullable Object> rootValues = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> changeable = new ArrayList<>();
    private final BitSet changeableRoots = new BitSet();
    private final NodeIndex index = new NodeIndex();
    private final List<@Nullable Object> buffer = new ArrayList<>();
    private final BitSet lazilyMade = new BitSet();

    /** Held only while it is being extended. */
    private @Nullable Set<Object> mocks;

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
        List<Root> roots = heap.roots();
        while (rootValues.size() < roots.size()) {
            Root root = roots.get(rootValues.size());
            changeableRoots.set(rootValues.size(), root.slot == null || !root.slot.isConstant());
            Object value = capture(root.read());
            rootValues.add(value);
            if (root.own && root.slot != null && value instanceof Node node && node.shape.kind == Kind.OPAQUE) {
                heap.unseen().opaque(root.name, node.shape.type);
            }
        }
        for (; filled < nodes.size(); filled++) {
            fill(nodes.get(filled));
        }
        buffer.clear();
        mocks = null;
    }

    /**
     * Takes what a lazy getter has just put into a static field for what the field held, if it was empty.
     *
     * @param rootsThen how many roots there were at the time for which it stands
     */
    public void addLazilyMade(String field, int rootsThen) {
        for (int i = 0; i < rootValues.size(); i++) {
            Root root = heap.roots().get(i);
            Object made = root.name.equals(field) ? root.read() : null;
            boolean wasEmpty = rootValues.get(i) == null || (i >= rootsThen && root.origin == Root.Origin.BLANK);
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

    boolean isLazilyMade(int root) {
        return lazilyMade.get(root);
    }

    private @Nullable Object capture(@Nullable Object live) {
        if (live == null || Node.isValue(live)) {
            return live;
        }
        Node node = index.find(live);
        if (node == null) {
            mocks = mocks == null ? heap.mocks().all() : mocks;
            node = new Node(live, heap.shapeOf(live), nodes.size(), !mocks.isEmpty() && mocks.contains(live));
            nodes.add(node);
            index.add(node, live);
        }
        return node;
    }

    private void fill(Node node) {
        Object live = node.get();
        if (node.shape.kind == Kind.OPAQUE) {
            heap.unseen().opaque(node.shape.type);
        } else if (values > heap.mostValues()) {
            heap.unseen()
                    .add("the heap has over " + heap.mostValues()
                            + " values, so those furthest from a static field are left out");
        } else if (live != null && read(node, live)) {
            node.seen = true;
            node.stamp = node.shape.stampOf(live);
            node.values = buffer.toArray();
            values += 1 + node.values.length;
            if (node.shape.canChange()) {
                changeable.add(node);
            }
            for (int i = 0; i < node.values.length; i++) {
                node.values[i] = capture(node.values[i]);
            }
        }
    }

    private boolean read(Node node, Object live) {
        for (int attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
            try {
                buffer.clear();
                node.sizeOnly = !node.shape.read(live, heap.threadLocals(), buffer);
                if (node.sizeOnly) {
                    heap.unseen()
                            .add("a very large " + node.shape.type.getTypeName() + " is compared only by its size");
                }
                return true;
            } catch (RuntimeException changedMeanwhile) {
                Thread.onSpinWait();
            }
        }
        heap.unseen().add("another thread kept changing a " + node.shape.type.getTypeName());
        return false;
    }

    /** Whether every root and object that it has still holds the very same values. */
    public boolean stillHolds() {
        try {
            return rootsHold() && nodesHold();
        } catch (RuntimeException changedMeanwhile) {
            return false;
        } finally {
            buffer.clear();
        }
    }

    private boolean rootsHold() {
        List<Root> roots = heap.roots();
        for (int root = changeableRoots.nextSetBit(0); root >= 0; root = changeableRoots.nextSetBit(root + 1)) {
            if (!Node.stands(rootValues.get(root), roots.get(root).read())) {
                return false;
            }
        }
        return true;
    }

    private boolean nodesHold() {
        for (Node node : changeable) {
            if (!holds(node)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(Node node) {
        Object live = node.get();
        if (live == null) {
            return false;
        }
        if (node.stamp != null) {
            return node.stamp.equals(node.shape.stampOf(live));
        }
        return node.shape.content == Content.NONE ? fieldsHold(node, live) : contentHolds(node, live);
    }

    private static boolean fieldsHold(Node node, Object live) {
        for (int i : node.shape.changeableFields) {
            if (!Node.stands(node.values[i], node.shape.fields[i].read(live))) {
                return false;
            }
        }
        return true;
    }

    private boolean contentHolds(Node node, Object live) {
        buffer.clear();
        node.shape.read(live, heap.threadLocals(), buffer);
        if (buffer.size() != node.values.length) {
            return false;
        }
        for (int i = 0; i < node.values.length; i++) {
            if (!Node.stands(node.values[i], buffer.get(i))) {
                return false;
            }
        }
        return true;
    }
}
