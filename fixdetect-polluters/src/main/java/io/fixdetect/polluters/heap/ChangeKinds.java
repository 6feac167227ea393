package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.code.ClassBytes;
import io.fixdetect.polluters.code.FieldRole;
import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.filter.HeapFilter;
import io.fixdetect.polluters.rank.ChangeKind;
import io.fixdetect.polluters.read.FieldReader;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells what kind of state a change is in, by whose objects lie on the way to it and what their classes do with it. */
final class ChangeKinds {
    /**
     * A library's collection, mock or configuration keeps what it is given this near its surface. What changes deeper down
     * is the library's own bookkeeping.
     */
    private static final int LIBRARY_FIELDS_OF_A_SETTING = 2;

    private final ProjectClasses project;
    private final HeapFilter filter;
    private final Map<Field, FieldRole> roles = new HashMap<>();
    private final Map<Class<?>, Boolean> generated = new HashMap<>();

    ChangeKinds(ProjectClasses project, HeapFilter filter) {
        this.project = project;
        this.filter = filter;
    }

    /** @param gained the positions of the new entries, if the change is that a map has only gained some */
    ChangeKind of(ObjectPath step, List<Integer> gained, RunningServers servers) {
        HeapRoot root = step.root();
        if (filter.includesAnything() && filter.includes(step.path())) {
            return ChangeKind.INCLUDED;
        } else if (root.slot == null) {
            return ChangeKind.SETTING;
        } else if (isInAServer(step, servers)) {
            return ChangeKind.SERVER;
        } else if (!isTheProjectsToChange(root.slot.field(), root.own)
                || libraryFieldsBefore(step) > LIBRARY_FIELDS_OF_A_SETTING
                || isFilledByALibrary(step)) {
            return ChangeKind.LIBRARY;
        } else if (isInALastResult(step)) {
            return ChangeKind.CACHE;
        } else if (gained.isEmpty() ? isFilledLazily(step) : areCacheEntries(step, gained)) {
            return ChangeKind.CACHE;
        } else if (!root.own
                && step.key() != null
                && roleOf(step.nearestField()).isFilledOnDemand()) {
            return ChangeKind.CACHE;
        } else if (step.after() instanceof Number
                && step.key() == null
                && roleOf(step.nearestField()).isCounter()) {
            return ChangeKind.COUNTER;
        }
        if (project.isTestCode(root.slot.field().getDeclaringClass())) {
            return ChangeKind.TEST_CODE;
        }
        return root.own ? ChangeKind.PROJECT : ChangeKind.SETTING;
    }

    /** One of the project's objects may have a thread and settings too, so only its numbers are put down to the thread. */
    private boolean isInAServer(ObjectPath step, RunningServers servers) {
        // Starting a server in an empty field is part of running it. Putting one in the place of another is not.
        for (ObjectPath holder = step.before() == null ? step : step.parent();
                holder != null;
                holder = holder.parent()) {
            if (CapturedObject.resolve(holder.after()) instanceof CapturedObject node
                    && (isOfALibrary(node.layout.type)
                            ? servers.isRunning(node)
                            : step.after() instanceof Number
                                    && project.owns(node.layout.type)
                                    && RunningServers.hasAThread(node)
                                    && !roleOf(step.nearestField()).hasPublicSetter())) {
                return true;
            }
        }
        return false;
    }

    private boolean isOfALibrary(Class<?> type) {
        return !project.owns(type)
                && !ClassLayouts.isJdk(type)
                && !type.isArray()
                && !type.isHidden()
                && !HeapFilter.isTool(type.getName());
    }

    private boolean isTheProjectsToChange(Field root, boolean own) {
        Class<?> owner = root.getDeclaringClass();
        if (!own) {
            return project.usesStaticsOf(owner) || roleOf(root).hasPublicSetter();
        }
        if (!generated.containsKey(owner)) {
            generated.put(owner, ClassBytes.isGenerated(owner));
        }
        return !generated.get(owner);
    }

    /** Counts from the last of the project's fields to the first object that was replaced. */
    private int libraryFieldsBefore(ObjectPath step) {
        int fields = 0;
        for (ObjectPath at = step; at.parent() != null; at = at.parent()) {
            if (at.before() instanceof CapturedObject old
                    && at.after() instanceof CapturedObject now
                    && !old.isSameObject(now)) {
                fields = 0;
            }
            Class<?> owner =
                    at.slot() == null ? Object.class : at.slot().field().getDeclaringClass();
            if (project.owns(owner)) {
                break;
            }
            fields += isOfALibrary(owner) ? 1 : 0;
        }
        return fields;
    }

    /** A library fills its own empty fields and keeps its own static numbers, unless it has a setter for them. */
    private boolean isFilledByALibrary(ObjectPath step) {
        FieldReader slot = step.slot();
        return slot != null
                && isOfALibrary(slot.field().getDeclaringClass())
                && (step.parent() == null ? step.after() instanceof Number : step.before() == null)
                && !Modifier.isPublic(slot.field().getModifiers())
                && !roleOf(slot.field()).hasPublicSetter();
    }

    /** A cache of one entry. */
    private boolean isInALastResult(ObjectPath step) {
        for (ObjectPath at = step; at != null; at = at.parent()) {
            FieldReader slot = at.slot();
            // The name is checked first, since reading a class for each field on the way would be slow.
            if (slot != null
                    && HeapFilter.words(slot.field().getName()).contains("last")
                    && roleOf(slot.field()).isReplacedOnlyByQueries()) {
                return true;
            }
        }
        return false;
    }

    /** An atomic or thread-local may have a setter too. It is told later, from what the test did, which of the two filled it. */
    private boolean isFilledLazily(ObjectPath step) {
        if (step.key() != null) {
            // A slot of a hash table that is kept in a plain array.
            ObjectPath holder = requireNonNull(step.parent());
            return holder.slot() != null
                    && holder.slot().field().getType().isArray()
                    && roleOf(step.nearestField()).isFilledOnDemand();
        }
        if (step.before() instanceof Number number ? number.longValue() != -1 : step.before() != null) {
            return false;
        }
        FieldRole role = roleOf(step.nearestField());
        boolean isStaticBox =
                step.slot() == null && requireNonNull(step.parent()).parent() == null && step.root().own;
        boolean isStandIn =
                step.after() instanceof CapturedObject node && (node.mock || project.isTestCode(node.layout.type));
        boolean isPrivate = Modifier.isPrivate(step.nearestField().getModifiers());
        return (isStaticBox ? role.canBeFilledOnDemand() : role.isFilledOnDemand() && isPrivate)
                && !isStandIn
                && !holdsState(step.after(), role);
    }

    private boolean areCacheEntries(ObjectPath step, List<Integer> gained) {
        CapturedObject map = (CapturedObject) requireNonNull(CapturedObject.resolve(step.after()));
        Field field = step.nearestField();
        FieldRole role = roleOf(field);
        boolean namedACache = isNamedACache(field.getDeclaringClass().getName());
        for (int at : gained) {
            Object value = CapturedObject.resolve(map.values[at + 1]);
            boolean cached = isAboutAClass(map.values[at])
                    ? role.isFilledOnDemand() || namedACache
                    : role.isFilledOnDemand() && step.slot() != null && !(step.root().own && holdsState(value, role));
            if (!cached && !(value instanceof CapturedObject node && node.layout.kind == ComparedBy.IGNORED)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNamedACache(String className) {
        return HeapFilter.words(className.substring(className.lastIndexOf('.') + 1))
                .contains("cache");
    }

    private static boolean isAboutAClass(@Nullable Object key) {
        return key instanceof CapturedObject node
                ? node.get() instanceof AnnotatedElement || node.get() instanceof ClassLoader
                : key instanceof String name
                        && name.indexOf('.') > 0
                        && name.matches("([a-z]\\w*+\\.){2,20}[A-Z][\\w$]*+");
    }

    /** What is made on demand is no cache if tests go on to change it, as they do a counter in a registry. */
    private boolean holdsState(@Nullable Object value, FieldRole holder) {
        if (!(CapturedObject.resolve(value) instanceof CapturedObject node)) {
            return false;
        }
        if (CapturedValues.isCollection(node) && !node.layout.type.isArray()) {
            return node.size() > 0 && holder.createsEmptyCollections();
        }
        for (int i = 0; node.seen && i < node.contentStart(); i++) {
            FieldReader slot = node.layout.fields[i];
            boolean assigned = !Objects.equals(slot.blank(), node.values[i])
                    && roleOf(slot.field()).isAssignedLater()
                    && !roleOf(slot.field()).isFilledOnDemand();
            if (project.owns(slot.field().getDeclaringClass())
                    && (assigned || isAtomic(node.values[i]) || isAddedTo(node.values[i], slot))) {
                return true;
            }
        }
        return isAtomic(node);
    }

    private boolean isAddedTo(@Nullable Object value, FieldReader slot) {
        return CapturedObject.resolve(value) instanceof CapturedObject node
                && CapturedValues.isCollection(node)
                && node.size() > 0
                && roleOf(slot.field()).isAddedToLater();
    }

    private static boolean isAtomic(@Nullable Object value) {
        return value instanceof CapturedObject node
                && node.layout.type.getName().startsWith("java.util.concurrent.atomic.");
    }

    private FieldRole roleOf(Field field) {
        FieldRole role = roles.get(field);
        if (role == null) {
            role = FieldRole.of(field);
            roles.put(field, role);
        }
        return role;
    }
}
