package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.filter.HeapFilter;
import io.fixdetect.polluters.read.FieldReader;
import io.fixdetect.polluters.read.Mocks;
import io.fixdetect.polluters.read.RawAccess;
import io.fixdetect.polluters.read.RawAccessLoader;
import io.fixdetect.polluters.read.ThreadLocals;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The roots known so far, and the means to capture what they lead to. Not thread-safe. */
public final class Heap {
    /** A few snapshots are open at a time, at some 50 bytes a value, and must not take the tests' memory. */
    private static final int HEAP_BYTES_PER_VALUE = 2000;

    private static final int MOST_VALUES = 2_000_000;

    private record Waiting(Class<?> type, HeapRoot.Origin origin, boolean own) {}

    private final RawAccess raw;
    private final HeapFilter filter;
    private final ClassLayouts layouts;
    private final ThreadLocals threadLocals;
    private final Mocks mocks;
    private final ProjectClasses project;
    private final Map<String, HeapRoot> rootsByName = new HashMap<>();
    private final LazyFields lazyFields = new LazyFields();
    private final BlindSpots unseen = new BlindSpots();
    private final List<HeapRoot> roots;
    private final Set<Class<?>> known = new HashSet<>();
    private final List<Waiting> waiting = new ArrayList<>();
    private final int mostValues =
            (int) Math.min(MOST_VALUES, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_VALUE);

    public Heap(Instrumentation jvm, HeapFilter filter, ProjectClasses project) throws ReflectiveOperationException {
        this.raw = RawAccessLoader.open(jvm);
        this.filter = filter;
        this.project = project;
        this.layouts = new ClassLayouts(raw, filter);
        this.threadLocals = new ThreadLocals(raw);
        this.mocks = new Mocks(raw);
        this.roots = JdkRoot.all(raw);
        roots.add(new HeapRoot("Mockito.mockStatic", HeapRoot.Origin.UNKNOWN, true, null) {
            @Override
            Object read() {
                return mocks.mockedStatics();
            }
        });
    }

    public boolean wants(String className) {
        return filter.readsStaticsOf(className) || className.equals(Mocks.ADVICE);
    }

    /** Takes a class that is loaded. Its fields become roots once something else has initialised it. */
    public void addLoaded(Class<?> type, boolean own, boolean startsBlank) {
        if (type.getName().equals(Mocks.ADVICE)) {
            mocks.follow(type);
        }
        waiting.add(new Waiting(type, startsBlank ? HeapRoot.Origin.BLANK : HeapRoot.Origin.UNKNOWN, own));
    }

    /** Takes one of the project's classes as its initialiser ends. */
    public void addFresh(Class<?> type) {
        addRoots(type, HeapRoot.Origin.FRESH, true);
    }

    public void follow(Thread runsTheTests) {
        threadLocals.follow(runsTheTests);
    }

    public void findNewRoots() {
        int kept = 0;
        for (int i = 0; i < waiting.size(); i++) {
            Waiting next = waiting.get(i);
            if (raw.shouldBeInitialized(next.type)) {
                waiting.set(kept++, next);
            } else {
                addRoots(next.type, next.origin, next.own);
            }
        }
        waiting.subList(kept, waiting.size()).clear();
    }

    private void addRoots(Class<?> type, HeapRoot.Origin origin, boolean own) {
        if (!known.add(type)) {
            return;
        }
        try {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !isConstant(field) && !filter.skips(field)) {
                    HeapRoot root = HeapRoot.of(new FieldReader(field, raw), raw.staticFieldBase(field), origin, own);
                    roots.add(root);
                    rootsByName.put(root.name, root);
                }
            }
        } catch (LinkageError e) {
            unseen.add("the fields of " + type.getName() + " cannot be listed: " + e);
        }
    }

    private static boolean isConstant(Field field) {
        return Modifier.isFinal(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }

    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot(this);
        snapshot.extend();
        return snapshot;
    }

    /**
     * Compares under the common roots.
     *
     * @param rootsBefore how many roots there were at the time; the first snapshot may have been extended since
     */
    public List<StateDiff> compare(Snapshot before, int rootsBefore, Snapshot after, Requests requests) {
        ChangeKinds kinds = new ChangeKinds(project, filter, new RequestedChanges(project, requests, before));
        return new SnapshotComparison(this, before, after, kinds).changes(rootsBefore);
    }

    /** The root that code means by a field of a class, which may inherit it. Null if it is none, or can never change. */
    public @Nullable String rootOf(Class<?> type, String field) {
        HeapRoot root = rootsByName.get(type.getName() + "." + field);
        if (root != null) {
            Object value = root.read();
            boolean plainEnum = requireNonNull(root.slot).isConstant()
                    && value instanceof Enum<?>
                    && !layoutOf(value).canChange();
            return plainEnum ? null : root.name;
        }
        for (Class<?> implemented : type.getInterfaces()) {
            String inherited = rootOf(implemented, field);
            if (inherited != null) {
                return inherited;
            }
        }
        return type.getSuperclass() == null ? null : rootOf(type.getSuperclass(), field);
    }

    public BlindSpots unseen() {
        return unseen;
    }

    /** Whether any root from the given one on is known to have started blank, and no longer is. */
    public boolean hasFilledBlanks(int from) {
        for (HeapRoot root : roots.subList(from, roots.size())) {
            Object value = root.read();
            if ((root.origin == HeapRoot.Origin.BLANK
                            && !Objects.equals(requireNonNull(root.slot).blank(), value))
                    || (threadLocals.startsEmpty(value) && threadLocals.valueOf(requireNonNull(value)) != null)) {
                return true;
            }
        }
        return false;
    }

    List<HeapRoot> roots() {
        return roots;
    }

    ClassLayout layoutOf(Object live) {
        return layouts.get(live.getClass());
    }

    ThreadLocals threadLocals() {
        return threadLocals;
    }

    Mocks mocks() {
        return mocks;
    }

    LazyFields lazyFields() {
        return lazyFields;
    }

    HeapFilter filter() {
        return filter;
    }

    int mostValues() {
        return mostValues;
    }
}
