package io.fixdetect.polluters;

import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.heap.Heap;
import io.fixdetect.polluters.heap.Snapshot;
import io.fixdetect.polluters.heap.StateDiff;
import java.lang.instrument.Instrumentation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The heap and the watched files together. Not thread-safe. */
final class SharedState {
    /** The state at one time. The snapshot may since have been extended beyond the roots that there were. */
    record CapturedState(Snapshot heap, int roots, Map<Path, FolderWatch.Entry> files) {}

    private final Heap heap;
    private final ClassWatcher classes;
    private final FolderWatch folders;
    private final Set<ClassLoader> testLoaders = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<String> restlessPaths = new HashSet<>();

    /** Asking for one of these loads it again, which announces it again. */
    private final Set<String> undefinable = new HashSet<>();

    /** The root of each field as the code names it; empty if it has none. */
    private final Map<String, String> rootsOfFields = new HashMap<>();

    private @Nullable Snapshot latest;

    SharedState(Instrumentation jvm, ClassWatcher classes, AgentSettings settings) throws ReflectiveOperationException {
        this.heap = new Heap(jvm, settings.filter(), classes.project());
        this.classes = classes;
        this.folders = new FolderWatch(settings, heap.unseen());
        addLoaders(ClassLoader.getSystemClassLoader());
        addLoaders(Thread.currentThread().getContextClassLoader());
    }

    /** Holding a class of any other loader would keep that from being collected, which some tests check. */
    void addLoaders(@Nullable ClassLoader innermost) {
        for (ClassLoader loader = innermost; loader != null; loader = loader.getParent()) {
            testLoaders.add(loader);
        }
    }

    CapturedState now() {
        heap.follow(Thread.currentThread());
        findNewRoots();
        if (latest != null && latest.stillHolds()) {
            latest.extend();
        } else {
            latest = heap.snapshot();
        }
        return new CapturedState(latest, latest.roots(), folders.look());
    }

    private void findNewRoots() {
        addLoadedClasses();
        heap.findNewRoots();
    }

    private void addLoadedClasses() {
        for (ClassWatcher.Loaded next = classes.poll(); next != null; next = classes.poll()) {
            if (heap.wants(next.name()) && !undefinable.contains(next.name())) {
                add(next);
            }
        }
    }

    private void add(ClassWatcher.Loaded loaded) {
        ClassLoader loader = loaded.loader().get();
        if (loader != null && testLoaders.contains(loader)) {
            try {
                heap.addLoaded(Class.forName(loaded.name(), false, loader), loaded.own(), loaded.startsBlank());
            } catch (ClassNotFoundException | LinkageError neverDefined) {
                undefinable.add(loaded.name());
            }
        } else if (loader != null) {
            heap.unseen()
                    .add("the static fields of classes that a "
                            + loader.getClass().getName() + " has loaded");
        }
    }

    /** Adds what initialisers and lazy getters have just made to some earlier states, as if it had been there all along. */
    void addFresh(List<Class<?>> types, List<String> lazyFields, List<CapturedState> earlier) {
        for (Class<?> type : types) {
            heap.addFresh(type);
        }
        // Mockito may be among them, without which a mock that was just made would pass for a real object.
        addLoadedClasses();
        if (!lazyFields.isEmpty()) {
            heap.findNewRoots();
        }
        for (CapturedState state : earlier) {
            state.heap.extend();
            for (String field : lazyFields) {
                state.heap.addLazilyMade(field, state.roots);
            }
        }
    }

    List<StateDiff> between(CapturedState before, CapturedState after, Requests requests) {
        List<StateDiff> changes = new ArrayList<>();
        if (before.heap != after.heap || heap.hasFilledBlanks(before.roots)) {
            changes.addAll(heap.compare(before.heap, before.roots, after.heap, requests));
        }
        if (mayHarm(changes) && after.heap == latest && !after.heap.stillHolds()) {
            noteRestless(heap.compare(after.heap, after.heap.roots(), heap.snapshot(), requests));
        }
        changes.addAll(folders.between(before.files, after.files));
        List<StateDiff> byTests = new ArrayList<>();
        for (StateDiff change : changes) {
            if (!restlessPaths.contains(change.path())) {
                byTests.add(change);
            }
        }
        return byTests;
    }

    private static boolean mayHarm(List<StateDiff> changes) {
        for (StateDiff change : changes) {
            if (change.kind().mayHarm()) {
                return true;
            }
        }
        return false;
    }

    /** What changes even while no test runs is another thread's doing. That excuses the very place, and nothing below it. */
    private void noteRestless(List<StateDiff> changes) {
        for (StateDiff change : changes) {
            if (change.kind().mayHarm() && restlessPaths.add(change.path())) {
                heap.unseen().add("another thread keeps changing " + change.path());
            }
        }
    }

    /** What was read and set since the last call. The state must just have been captured, so that new roots are known. */
    RootAccesses accesses() {
        Map<String, Integer> marks = new HashMap<>();
        for (Map.Entry<String, Integer> access : AccessLog.drain().entrySet()) {
            String name = access.getKey();
            String root = name.startsWith(AccessLog.ALL_PROPERTIES) ? name : rootOf(name);
            if (!root.isEmpty()) {
                // An inherited field has a name in each subclass, and only the earliest access can have come first.
                Integer earlier = marks.get(root);
                marks.put(
                        root,
                        earlier == null ? access.getValue() : earlier | (access.getValue() & ~AccessLog.READ_FIRST));
            }
        }
        return new RootAccesses(marks, classes.seesAccesses());
    }

    private String rootOf(String field) {
        String root = rootsOfFields.get(field);
        if (root == null) {
            int dot = field.lastIndexOf('.');
            try {
                Class<?> named = Class.forName(field.substring(0, dot), false, Hooks.class.getClassLoader());
                root = Objects.toString(heap.rootOf(named, field.substring(dot + 1)), "");
            } catch (ClassNotFoundException | LinkageError neverDefined) {
                root = "";
            }
            rootsOfFields.put(field, root);
        }
        return root;
    }

    BlindSpots unseen() {
        return heap.unseen();
    }
}
