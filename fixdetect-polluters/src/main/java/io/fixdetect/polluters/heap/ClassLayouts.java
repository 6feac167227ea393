package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.filter.HeapFilter;
import io.fixdetect.polluters.read.FieldReader;
import io.fixdetect.polluters.read.RawAccess;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Vector;
import java.util.WeakHashMap;

/** Decides how each class is read: the user's by their fields, the JDK's by what they mean, where that is known. */
final class ClassLayouts extends ClassValue<ClassLayout> {
    /** These are iterated. None calls a comparator or any other code of the user's for that. */
    private static final Set<String> COLLECTIONS = inJavaUtil(
            "ArrayList LinkedList ArrayDeque PriorityQueue Arrays$ArrayList HashSet LinkedHashSet RegularEnumSet JumboEnumSet HashMap"
                    + " LinkedHashMap TreeMap EnumMap IdentityHashMap Hashtable Properties ImmutableCollections$List12 ImmutableCollections$ListN"
                    + " ImmutableCollections$Set12 ImmutableCollections$SetN ImmutableCollections$Map1 ImmutableCollections$MapN"
                    + " Collections$EmptyList Collections$EmptySet Collections$EmptyMap Collections$SingletonList Collections$SingletonSet"
                    + " Collections$SingletonMap concurrent.ConcurrentHashMap concurrent.ConcurrentSkipListMap concurrent.CopyOnWriteArrayList"
                    + " concurrent.ConcurrentLinkedQueue concurrent.ConcurrentLinkedDeque concurrent.LinkedBlockingQueue"
                    + " concurrent.LinkedBlockingDeque concurrent.ArrayBlockingQueue concurrent.PriorityBlockingQueue");

    /** Each is a view of one of its fields. Going through its methods would take a lock, or reach the user's class. */
    private static final Map<String, String> VIEWS = Map.of(
            "java.util.Collections$UnmodifiableCollection", "c",
            "java.util.Collections$SynchronizedCollection", "c",
            "java.util.Collections$CheckedCollection", "c",
            "java.util.Collections$UnmodifiableMap", "m",
            "java.util.Collections$SynchronizedMap", "m",
            "java.util.concurrent.CopyOnWriteArraySet", "al");

    /** Each is the keys of the map in one of its fields. */
    private static final Map<String, String> KEY_SETS = Map.of(
            "java.util.Collections$SetFromMap", "m",
            "java.util.TreeSet", "m",
            "java.util.concurrent.ConcurrentSkipListSet", "m",
            "java.util.concurrent.ConcurrentHashMap$KeySetView", "map");

    private static final Map<String, String> BOXES = Map.ofEntries(
            Map.entry("java.util.concurrent.atomic.AtomicReference", "value"),
            Map.entry("java.util.concurrent.atomic.AtomicInteger", "value"),
            Map.entry("java.util.concurrent.atomic.AtomicLong", "value"),
            Map.entry("java.util.concurrent.atomic.AtomicReferenceArray", "array"),
            Map.entry("java.util.concurrent.atomic.AtomicIntegerArray", "array"),
            Map.entry("java.util.concurrent.atomic.AtomicLongArray", "array"),
            Map.entry("java.util.concurrent.CompletableFuture", "result"),
            Map.entry("java.lang.reflect.Proxy", "h"),
            Map.entry("java.lang.StringBuffer", "count"),
            Map.entry("java.io.ByteArrayOutputStream", "count"),
            Map.entry("java.io.StringWriter", "buf"),
            Map.entry("java.util.Calendar", "time"));

    private static final Set<String> SUMMARISED = Set.of(
            "java.lang.StringBuilder",
            "java.util.Date",
            "java.util.BitSet",
            "java.util.SimpleTimeZone",
            "sun.util.calendar.ZoneInfo",
            "java.text.SimpleDateFormat",
            "java.text.DecimalFormat",
            "java.util.concurrent.atomic.AtomicBoolean",
            "java.util.concurrent.atomic.LongAdder",
            "java.util.concurrent.ThreadPoolExecutor",
            "java.util.concurrent.ScheduledThreadPoolExecutor",
            "java.util.concurrent.CountDownLatch",
            "java.util.concurrent.Semaphore");

    private static final Set<String> CONSTANTS = Set.of(
            "java.lang.Class",
            "java.lang.reflect.Constructor",
            "java.lang.reflect.Method",
            "java.lang.reflect.Field",
            "java.math.BigDecimal",
            "java.math.BigInteger",
            "java.io.File",
            "java.net.URI",
            "java.util.UUID",
            "java.util.Locale",
            "java.util.Currency",
            "java.util.regex.Pattern",
            "java.util.logging.Level");

    /** Of the JDK's other classes, these are plain holders of references. */
    private static final Set<String> HOLDERS =
            inJavaUtil("Optional AbstractMap$SimpleEntry AbstractMap$SimpleImmutableEntry KeyValueHolder");

    private final RawAccess raw;
    private final HeapFilter filter;

    ClassLayouts(RawAccess raw, HeapFilter filter) {
        this.raw = raw;
        this.filter = filter;
    }

    private static Set<String> inJavaUtil(String names) {
        Set<String> all = new HashSet<>();
        for (String name : names.split(" ", -1)) {
            all.add("java.util." + name);
        }
        return all;
    }

    static boolean isIterated(Class<?> type) {
        return COLLECTIONS.contains(type.getName());
    }

    static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    @Override
    protected ClassLayout computeValue(Class<?> type) {
        if (type.isArray()) {
            boolean primitive = type.getComponentType().isPrimitive();
            return new ClassLayout(
                    type,
                    primitive ? ComparedBy.BOX : ComparedBy.SEQUENCE,
                    primitive ? ObjectContent.PRIMITIVES : ObjectContent.ARRAY,
                    List.of());
        }
        if (filter.skips(type) || isAny(type, Reference.class, WeakHashMap.class, ClassValue.class, Random.class)) {
            return plain(type, ComparedBy.IGNORED);
        }
        if (isAny(type, Thread.class, ClassLoader.class, Throwable.class) || isOfARunner(type.getName())) {
            return plain(type, ComparedBy.OPAQUE);
        }
        try {
            return of(type);
        } catch (LinkageError fieldOfAMissingClass) {
            return plain(type, ComparedBy.OPAQUE);
        }
    }

    /** A mock's own objects are followed, since a stub left on a shared mock is pollution. */
    private static boolean isOfARunner(String name) {
        return HeapFilter.isTool(name)
                && !name.startsWith("kotlin.")
                && !name.startsWith("scala.")
                && !name.startsWith("org.mockito.")
                && !name.startsWith("org.easymock.");
    }

    private ClassLayout of(Class<?> type) {
        Class<?> base = type;
        List<FieldReader> fields = new ArrayList<>();
        for (; !isJdk(base); base = base.getSuperclass()) {
            addFields(base, fields);
        }
        String name = base.getName();
        boolean exact = base == type;
        if (Enum.class.isAssignableFrom(base)) {
            return new ClassLayout(type, ComparedBy.IDENTITY, ObjectContent.NONE, fields);
        } else if (exact && (CONSTANTS.contains(name) || isTime(name) || isAny(type, Path.class, Charset.class))) {
            return new ClassLayout(type, ComparedBy.VIEW, ObjectContent.CONSTANT, fields);
        } else if (exact && SUMMARISED.contains(name)) {
            return new ClassLayout(type, ComparedBy.BOX, ObjectContent.SUMMARY, fields);
        } else if (COLLECTIONS.contains(name) && (exact || iteratesAsItsBase(type))) {
            return collection(type, fields);
        } else if (ThreadLocal.class.isAssignableFrom(type)) {
            return new ClassLayout(type, ComparedBy.BOX, ObjectContent.THREAD_LOCAL, fields);
        } else if (HOLDERS.contains(name)) {
            addFields(base, fields);
            return new ClassLayout(type, ComparedBy.FIELDS, ObjectContent.NONE, fields);
        }
        return byInnerFields(type, base, fields);
    }

    private ClassLayout byInnerFields(Class<?> type, Class<?> base, List<FieldReader> fields) {
        for (Class<?> owner = base; owner != null; owner = owner.getSuperclass()) {
            String name = owner.getName();
            String field = VIEWS.getOrDefault(name, BOXES.getOrDefault(name, KEY_SETS.get(name)));
            FieldReader inner = field == null ? null : FieldReader.find(owner, field, raw);
            if (inner != null && KEY_SETS.containsKey(name)) {
                return new ClassLayout(type, ComparedBy.SET, ObjectContent.KEYS, fields, inner);
            }
            if (inner != null) {
                return new ClassLayout(
                        type,
                        VIEWS.containsKey(name) && fields.isEmpty() ? ComparedBy.VIEW : ComparedBy.BOX,
                        ObjectContent.INNER,
                        fields,
                        inner);
            }
            if (owner == Vector.class) {
                return new ClassLayout(
                        type,
                        ComparedBy.SEQUENCE,
                        ObjectContent.COUNTED,
                        fields,
                        requireNonNull(FieldReader.find(owner, "elementData", raw)),
                        requireNonNull(FieldReader.find(owner, "elementCount", raw)));
            }
        }
        if (isAny(type, InputStream.class, OutputStream.class, Reader.class, Writer.class)) {
            return new ClassLayout(type, ComparedBy.IDENTITY, ObjectContent.NONE, fields);
        }
        return base == type && type != Object.class
                ? plain(type, ComparedBy.OPAQUE)
                : new ClassLayout(type, ComparedBy.FIELDS, ObjectContent.NONE, fields);
    }

    private ClassLayout collection(Class<?> type, List<FieldReader> fields) {
        FieldReader bits =
                type.getName().equals("java.util.RegularEnumSet") ? FieldReader.find(type, "elements", raw) : null;
        if (bits != null) {
            return new ClassLayout(type, ComparedBy.SET, ObjectContent.ELEMENTS, fields, bits);
        }
        if (Map.class.isAssignableFrom(type)) {
            return new ClassLayout(type, ComparedBy.MAP, ObjectContent.ENTRIES, fields);
        }
        boolean ordered = !Set.class.isAssignableFrom(type) && !type.getName().contains("Priority");
        return new ClassLayout(type, ordered ? ComparedBy.SEQUENCE : ComparedBy.SET, ObjectContent.ELEMENTS, fields);
    }

    private static boolean iteratesAsItsBase(Class<?> type) {
        Set<String> used = Set.of("size", "iterator", "listIterator", "entrySet", "toArray", "get");
        for (Class<?> own = type; !isJdk(own); own = own.getSuperclass()) {
            for (Method method : own.getDeclaredMethods()) {
                if (used.contains(method.getName())
                        && !(method.getName().equals("get") && Map.class.isAssignableFrom(type))) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addFields(Class<?> owner, List<FieldReader> fields) {
        for (Field field : owner.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())
                    && !field.getName().equals("modCount")
                    && !filter.skips(field)) {
                fields.add(new FieldReader(field, raw));
            }
        }
    }

    /** Not a clock, which may wrap the user's. */
    private static boolean isTime(String name) {
        return name.startsWith("java.time.")
                && name.lastIndexOf('.') == "java.time".length()
                && !name.contains("Clock$Offset")
                && !name.contains("Clock$Tick")
                && !name.contains("Clock$Source");
    }

    private static ClassLayout plain(Class<?> type, ComparedBy kind) {
        return new ClassLayout(type, kind, ObjectContent.NONE, List.of());
    }

    private static boolean isAny(Class<?> type, Class<?>... bases) {
        for (Class<?> base : bases) {
            if (base.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }
}
