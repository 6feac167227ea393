package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.read.FieldReader;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches the changes between two states with the writes that the test asked for. */
final class RequestedChanges {
    /** A library's collection or mock keeps what it is given this near its surface. Deeper down is its bookkeeping. */
    private static final int MOST_FIELDS_OF_A_CONTAINER = 2;

    /** Enough for a thread's table, its array, a context in that, and the context's fields. */
    private static final int DEEPEST_IN_A_NEW_OBJECT = 3;

    private final ProjectClasses project;
    private final Requests requests;
    private final Snapshot before;

    RequestedChanges(ProjectClasses project, Requests requests, Snapshot before) {
        this.project = project;
        this.requests = requests;
        this.before = before;
    }

    boolean has(ObjectPath step) {
        if (isOutOfReach(step)) {
            return false;
        } else if (isWritten(step)) {
            return true;
        }
        // What differs inside a replaced object is the doing of whoever replaced it.
        for (ObjectPath at = step.parent(); at != null; at = at.parent()) {
            if (isReplaced(at) && isWritten(at)) {
                return true;
            }
        }
        return (step.root().own || isInAThreadLocal(step)) && isReplaced(step) && holdsAWrite(step.after());
    }

    /** Whether the change is in a collection that the test clears, so that it does not depend on what was there. */
    boolean isInWhatItClears(ObjectPath step) {
        return step.root().slot != null && step.root().own && requests.clears(step.nearestField());
    }

    /** Only a test stubs a mock. One that also resets mocks treats them as its fixture. */
    boolean hasStubsOf(ObjectPath mock) {
        return mock.root().own && !requests.resetsMocks();
    }

    /** Writes are matched by field, and not by object. A test that never calls a library's class means some other object. */
    private boolean isOutOfReach(ObjectPath step) {
        Field root = requireNonNull(step.root().slot).field();
        return !step.root().own
                && !step.nearestField().equals(root)
                && !requests.calls(root.getDeclaringClass())
                && !(isInAThreadLocal(step) && requests.callsTheSetterOf(step.nearestField()));
    }

    private static boolean isInAThreadLocal(ObjectPath step) {
        return ThreadLocal.class.isAssignableFrom(
                requireNonNull(step.root().slot).field().getType());
    }

    private static boolean isReplaced(ObjectPath at) {
        return !(at.before() instanceof CapturedObject old
                && at.after() instanceof CapturedObject now
                && old.isSameObject(now));
    }

    private boolean isWritten(ObjectPath at) {
        FieldReader slot = at.slot();
        if (slot != null && isReplaced(at)) {
            return isWritten(slot, at.after());
        }
        boolean grew = sizeOf(at.after()) > sizeOf(at.before()) || at.before() == null;
        int passed = 0;
        for (ObjectPath holder = at; holder != null && passed <= MOST_FIELDS_OF_A_CONTAINER; holder = holder.parent()) {
            if (holder.slot() != null) {
                Field field = holder.slot().field();
                if (requests.changesWhatIsIn(field) || (!grew && requests.removesFrom(field))) {
                    return true;
                } else if (!isPartOfAContainer(field, at)) {
                    return false;
                }
                passed++;
            }
        }
        return false;
    }

    private boolean isWritten(FieldReader slot, @Nullable Object value) {
        return requests.assigns(slot.field()) || (sizeOf(value) > 0 && requests.changesWhatIsIn(slot.field()));
    }

    private boolean isPartOfAContainer(Field field, ObjectPath change) {
        Class<?> owner = field.getDeclaringClass();
        return Collection.class.isAssignableFrom(owner)
                || Map.class.isAssignableFrom(owner)
                || (!project.owns(owner) && isContent(change));
    }

    /** A library's object keeps what it is given in collections. Its numbers are its own statistics. */
    private static boolean isContent(ObjectPath change) {
        return (CapturedObject.resolve(change.after()) instanceof CapturedObject node
                        && CapturedValues.isCollection(node))
                || (change.keyed() == ObjectPath.KeyStyle.GIVEN && !(change.after() instanceof Number));
    }

    private static int sizeOf(@Nullable Object value) {
        return CapturedObject.resolve(value) instanceof CapturedObject node ? node.size() : 0;
    }

    /** A query may make an object on demand, which the test then changes. Older objects that it refers to are compared elsewhere. */
    private boolean holdsAWrite(@Nullable Object made) {
        Set<CapturedObject> seen = new HashSet<>();
        List<@Nullable Object> level = new ArrayList<>();
        level.add(made);
        for (int depth = 0; depth < DEEPEST_IN_A_NEW_OBJECT; depth++) {
            List<@Nullable Object> next = new ArrayList<>();
            for (Object value : level) {
                if (CapturedObject.resolve(value) instanceof CapturedObject node
                        && node.seen
                        && seen.add(node)
                        && (depth == 0 || !before.has(node.get()))) {
                    if (hasAWrittenField(node)) {
                        return true;
                    }
                    Collections.addAll(next, node.values);
                }
            }
            level = next;
        }
        return false;
    }

    private boolean hasAWrittenField(CapturedObject node) {
        for (int i = 0; i < node.contentStart(); i++) {
            FieldReader slot = node.layout.fields[i];
            if (!Objects.equals(slot.blank(), node.values[i])
                    && (project.owns(slot.field().getDeclaringClass())
                            ? isWritten(slot, node.values[i])
                            : requests.callsTheSetterOf(slot.field()))) {
                return true;
            }
        }
        return false;
    }
}
