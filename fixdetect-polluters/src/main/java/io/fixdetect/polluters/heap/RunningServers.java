package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.filter.HeapFilter;
import java.net.ServerSocket;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Knows a server, client or pool by the threads, executors and listening sockets that it holds. Serves one comparison. */
final class RunningServers {
    /** Enough for a server, its pool, the pool's set and the map behind that. */
    private static final int DEEPEST = 4;

    private static final int MOST_OBJECTS = 5000;

    private final IdentityHashMap<CapturedObject, Boolean> known = new IdentityHashMap<>();

    boolean isRunning(CapturedObject node) {
        Boolean running = known.get(node);
        if (running == null) {
            running = search(node);
            known.put(node, running);
        }
        return running;
    }

    private static boolean search(CapturedObject start) {
        Set<CapturedObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<CapturedObject> level = List.of(start);
        for (int depth = 0; depth < DEEPEST && seen.size() < MOST_OBJECTS; depth++) {
            List<CapturedObject> next = new ArrayList<>();
            for (CapturedObject node : level) {
                for (Object value : node.values) {
                    // A mock remembers the threads that called it.
                    if (value instanceof CapturedObject child
                            && !HeapFilter.isTool(child.layout.type.getName())
                            && seen.add(child)) {
                        if (runs(child.get())) {
                            return true;
                        }
                        next.add(child);
                    }
                }
            }
            level = next;
        }
        return false;
    }

    private static boolean runs(@Nullable Object live) {
        // A reference to the common pool makes nothing a server.
        if (live instanceof ExecutorService && ClassLayouts.isJdk(live.getClass())) {
            return !(live instanceof ForkJoinPool);
        }
        return live instanceof Thread thread
                ? thread.isAlive() && thread != Thread.currentThread()
                : live instanceof ServerSocket || live instanceof ServerSocketChannel || live instanceof Selector;
    }
}
