package io.fixdetect.polluters.read;

import java.lang.ref.Reference;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads Mockito's own lists of mocks and stubs. Its inline mocks are objects of the very class that they mock, and its static mocks are in no
 * field of the project's. A version that keeps them differently seems to have none. Not thread-safe.
 */
public final class Mocks {
    /** Loaded once Mockito makes inline mocks. The class above it holds each instance. */
    public static final String ADVICE = "org.mockito.internal.creation.bytebuddy.MockMethodAdvice";

    public static final int NO_MOCK = -1;

    /** A version may lack some of these wrappers. */
    private static final List<String> WAY_TO_THE_STUBS =
            List.of("handler", "mockHandler", "delegate", "invocationContainer", "stubbed");

    private final RawAccess raw;
    private @Nullable Class<?> dispatcher;
    private @Nullable FieldReader advices;

    public Mocks(RawAccess raw) {
        this.raw = raw;
    }

    public void follow(Class<?> advice) {
        dispatcher = advice.getSuperclass();
        advices = FieldReader.find(advice, "DISPATCHERS", raw);
    }

    /** Each inline mock, with the interceptor that answers its calls. */
    public Map<Object, Object> inline() {
        IdentityHashMap<Object, Object> mocks = new IdentityHashMap<>();
        for (Object advice : advices().values()) {
            for (Map.Entry<?, ?> entry :
                    asMap(field(field(advice, "interceptors"), "target")).entrySet()) {
                Object mock = entry.getKey() instanceof Reference<?> weak ? weak.get() : null;
                if (mock != null) {
                    mocks.put(mock, entry.getValue());
                }
            }
        }
        return mocks;
    }

    /** How many answers a mock has been told to give, whether it is one of the inline ones or of a subclass. */
    public int stubsOf(Object object, Map<Object, Object> inline) {
        Object holder = object.getClass().getName().contains("$MockitoMock$")
                ? field(object, "mockitoInterceptor")
                : inline.isEmpty() ? null : inline.get(object);
        if (holder == null) {
            return NO_MOCK;
        }
        for (String name : WAY_TO_THE_STUBS) {
            holder = Objects.requireNonNullElse(field(holder, name), holder);
        }
        return holder instanceof LinkedList<?> stubs ? stubs.size() : 0;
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
