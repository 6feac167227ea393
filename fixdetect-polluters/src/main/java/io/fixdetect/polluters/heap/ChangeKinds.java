package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.filter.HeapFilter;
import io.fixdetect.polluters.rank.ChangeKind;

/** Tells what kind of state a change is in, and whether the test asked for it. Serves one comparison. */
final class ChangeKinds {
    private final ProjectClasses project;
    private final HeapFilter filter;
    private final RequestedChanges requested;
    private final RunningServers servers = new RunningServers();

    ChangeKinds(ProjectClasses project, HeapFilter filter, RequestedChanges requested) {
        this.project = project;
        this.filter = filter;
        this.requested = requested;
    }

    ChangeKind of(ObjectPath step) {
        return kindOf(step, false);
    }

    boolean isInWhatTheTestClears(ObjectPath step) {
        return requested.isInWhatItClears(step);
    }

    /** Takes a mock that has been told more answers. */
    ChangeKind ofStubs(ObjectPath step) {
        return kindOf(step, true);
    }

    private ChangeKind kindOf(ObjectPath step, boolean isOfStubs) {
        HeapRoot root = step.root();
        if (filter.includesAnything() && filter.includes(step.path())) {
            return ChangeKind.INCLUDED;
        } else if (root.slot == null) {
            return ChangeKind.SETTING;
        } else if (isInAServer(step)) {
            return ChangeKind.SERVER;
        } else if (isOfStubs ? requested.hasStubsOf(step) : requested.has(step)) {
            return project.isTestCode(root.slot.field().getDeclaringClass())
                    ? ChangeKind.TEST_CODE
                    : root.own ? ChangeKind.PROJECT : ChangeKind.SETTING;
        } else if (!root.own || isOfALibrary(step.nearestField().getDeclaringClass())) {
            return ChangeKind.LIBRARY;
        }
        return isACountByName(step) ? ChangeKind.COUNTER : ChangeKind.SIDE_EFFECT;
    }

    private boolean isInAServer(ObjectPath step) {
        // Starting a server in an empty field is part of running it. Putting one in the place of another is not.
        for (ObjectPath holder = step.before() == null ? step : step.parent();
                holder != null;
                holder = holder.parent()) {
            if (CapturedObject.resolve(holder.after()) instanceof CapturedObject node
                    && isOfALibrary(node.layout.type)
                    && servers.isRunning(node)) {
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

    /** A cache writes an entry once, and ids are not kept by name. So whoever uses the name next goes on from this count. */
    private static boolean isACountByName(ObjectPath step) {
        int fields = 0;
        ObjectPath entry = step;
        for (; entry != null && entry.key() == null; entry = entry.parent()) {
            fields += entry.slot() == null ? 0 : 1;
        }
        return step.after() instanceof Integer && fields <= 1 && entry != null && entry.key() instanceof String;
    }
}
