package io.fixdetect.polluters.read;

import java.lang.ref.Reference;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads Mockito's own lists. Its inline mocks are objects of the very class that they mock, and its static mocks are in no
 * field of the project's. A version that keeps them differently seems to have none. Not thread-safe.
 */
public final class InlineMocks {
    /** Loaded once Mockito makes inline mocks. The class above it holds each instance. */
    public static final String ADVICE = "org.mockito.internal.creation.bytebuddy.MockMethodAdvice";

    private final RawAccess raw;
    private @Nullable Class<?> dispatcher;
    private @Nullable FieldReader advices;

    public InlineMocks(RawAccess raw) {
        this.raw = raw;
    }

    public void follow(Class<?> advice) {
        dispatcher = advice.getSuperclass();
        advices = FieldReader.find(advice, "DISPATCHERS", raw);
    }

    public Set<Object> all() {
        Set<Object> mocks = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object advice : advices().values()) {
            for (Object key :
                    asMap(field(field(advice, "interceptors"), "target")).keySet()) {
                Object mock = key instanceof Reference<?> weak ? weak.get() : null;
                if (mock != null) {
                    mocks.add(mock);
                }
            }
        }
        return mocks;
    }

    /** The classes whose static methods are mocked for any thread. */
    public TextValue mockedStatics() {
        Set<String> names = new TreeSet<>();
        for (Object advice : advices().values()) {
            for (Object ofThread : asMap(field(field(field(advice, "mockedStatics"), "map"), "target"))
                    .values()) {
                for (Object type : asMap(ofThread).keySet()) {
                    names.add(type instanceof Class<?> mocked ? mocked.getName() : "?");
                }
            }
        }
        return new TextValue(names.isEmpty() ? "none" : String.join(", ", names));
    }

    private Map<?, ?> advices() {
        return asMap(
                advices == null || dispatcher == null || raw.shouldBeInitialized(dispatcher)
                        ? null
                        : advices.readStatic());
    }

    private @Nullable Object field(@Nullable Object object, String name) {
        FieldReader slot = object == null ? null : FieldReader.find(object.getClass(), name, raw);
        return object == null || slot == null ? null : slot.read(object);
    }

    private static Map<?, ?> asMap(@Nullable Object object) {
        return object instanceof ConcurrentHashMap || object instanceof WeakHashMap ? (Map<?, ?>) object : Map.of();
    }
}
