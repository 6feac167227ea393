package io.fixdetect.polluters.code;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.names.TestNames;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The changes that one test asks for: what its own code writes, and what the commands that it calls write. The search does
 * not enter a query or a constructor, since that is where caches, pools, ids and lazy values change. It reads class files,
 * and only once there is a change to explain. Not thread-safe.
 */
public final class Requests {
    /** The command that the test calls, and two more behind it. */
    private static final int MOST_CALLS = 3;

    /** Behind the command that the test calls, a count is a statistic, a version or an id. */
    private static final int MOST_CALLS_TO_A_COUNT = 1;

    private static final int IN_TEST_CODE = 0;

    private final CodeIndex index;
    private final String test;

    /** How many calls from the test's code each method is. */
    private final Map<MethodEffects, Integer> distances = new HashMap<>();

    private final Deque<MethodEffects> waiting = new ArrayDeque<>();
    private final List<FieldInsnNode> assigned = new ArrayList<>();
    private final List<FieldInsnNode> changed = new ArrayList<>();
    private final List<FieldInsnNode> emptied = new ArrayList<>();
    private final List<FieldInsnNode> cleared = new ArrayList<>();
    private final Set<String> texts = new HashSet<>();
    private final Set<String> calledClasses = new HashSet<>();
    private final Set<String> librarySetters = new HashSet<>();
    private @Nullable TestCode code;
    private boolean resetsMocks;
    private boolean reflects;
    private boolean setsProperties;

    /** Takes a test, or a class for its set-up and tear-down. */
    public Requests(CodeIndex index, String test) {
        this.index = index;
        this.test = test;
    }

    public boolean assigns(Field field) {
        return isTakenOnTrust(field) || isAmong(assigned, field) || reflectsOn(field) || callsTheSetterOf(field);
    }

    /** Whether it asks to change the collection or other object in the field. */
    public boolean changesWhatIsIn(Field field) {
        return isTakenOnTrust(field) || isAmong(changed, field) || reflectsOn(field);
    }

    /** Whether it asks to take something out of that, which cannot explain what was put in. */
    public boolean removesFrom(Field field) {
        return isTakenOnTrust(field) || isAmong(emptied, field) || clears(field);
    }

    /** A test whose code cannot be read asks for all that it does to the project's fields, so that none of that is hidden. */
    private boolean isTakenOnTrust(Field field) {
        return !search().isKnown() && index.project.owns(field.getDeclaringClass());
    }

    /** Whether the test's own code has this text. */
    public boolean names(String text) {
        return !search().isKnown() || texts.contains(text);
    }

    /** Whether it or one of its commands calls a method of this class, or of one that shares its outer class. */
    public boolean calls(Class<?> type) {
        return search().isKnown() && calledClasses.contains(TestNames.topLevelClassOf(Type.getInternalName(type)));
    }

    /** Which of a library's classes is behind an interface is not known, so the setter's name and package must tell. */
    public boolean callsTheSetterOf(Field field) {
        return search().isKnown()
                && librarySetters.contains(
                        setterKey(Type.getInternalName(field.getDeclaringClass()), "set" + field.getName()));
    }

    private static String setterKey(String owner, String method) {
        return owner.substring(0, owner.lastIndexOf('/') + 1) + method.toLowerCase(Locale.ROOT);
    }

    /** Whether it empties the whole collection in the field at some point. */
    public boolean clears(Field field) {
        return search().isKnown() && isAmong(cleared, field);
    }

    public boolean resetsMocks() {
        return search().isKnown() && resetsMocks;
    }

    public boolean setsProperties() {
        return !search().isKnown() || setsProperties;
    }

    /** A class that was generated at run time has no file, and is nobody else's. */
    private boolean reflectsOn(Field field) {
        return reflects
                && texts.contains(field.getName())
                && index.classOf(Type.getInternalName(field.getDeclaringClass())) != null;
    }

    private boolean isAmong(List<FieldInsnNode> accesses, Field field) {
        for (FieldInsnNode access : accesses) {
            if (index.names(access, field)) {
                return true;
            }
        }
        return false;
    }

    private TestCode search() {
        if (code == null) {
            code = new TestCode(index, test);
            for (MethodEffects entry : code.entries) {
                reach(entry, IN_TEST_CODE);
            }
            for (String extension : code.extensions) {
                reachCallbacksOf(extension);
            }
            while (!waiting.isEmpty()) {
                read(waiting.remove(), code);
            }
        }
        return code;
    }

    private void reach(@Nullable MethodEffects method, int distance) {
        if (method != null && distance < distances.getOrDefault(method, MOST_CALLS + 1)) {
            distances.put(method, distance);
            waiting.add(method);
        }
    }

    /** Others call the methods of a rule, a listener or an anonymous class on the test's behalf. */
    private void reachCallbacksOf(String helper) {
        ClassNode type = index.project.isBesideTheTests(helper) ? index.classOf(helper) : null;
        if (type != null && (!type.interfaces.isEmpty() || !type.superName.equals("java/lang/Object"))) {
            for (MethodNode method : type.methods) {
                if ((method.access & Opcodes.ACC_STATIC) == 0) {
                    reach(index.methodOf(helper, method.name, method.desc), IN_TEST_CODE);
                }
            }
        }
    }

    private void read(MethodEffects method, TestCode own) {
        int distance = requireNonNull(distances.get(method));
        assigned.addAll(method.assigned);
        addFields(method.changed, MOST_CALLS, changed);
        addFields(method.emptied, MOST_CALLS, emptied);
        addFields(method.cleared, MOST_CALLS, cleared);
        if (distance <= MOST_CALLS_TO_A_COUNT) {
            addFields(method.counted, MOST_CALLS, assigned);
            addFields(method.counted, MOST_CALLS, changed);
        }
        if (distance == IN_TEST_CODE) {
            texts.addAll(method.texts);
            for (MethodInsnNode call : method.calls) {
                if (call.name.startsWith("set") && !index.project.owns(call.owner)) {
                    librarySetters.add(setterKey(call.owner, call.name));
                }
                reflects |= call.name.matches(".*(Field|InternalState).*");
                resetsMocks |= call.owner.startsWith("org/mockito/") && call.name.equals("reset");
            }
        }
        for (MethodInsnNode call : method.calls) {
            calledClasses.add(TestNames.topLevelClassOf(call.owner));
            setsProperties |=
                    call.owner.equals("java/lang/System") && call.name.matches("(set|clear)Propert.*|getProperties");

            if (distance == IN_TEST_CODE
                    && (own.classes.contains(call.owner) || index.project.isBesideTheTests(call.owner))) {
                followHelper(call, own);
            } else if (distance < MOST_CALLS) {
                followCommand(call, distance + 1);
            }
        }
    }

    private void followHelper(MethodInsnNode call, TestCode own) {
        if (own.classes.contains(call.owner)) {
            reach(index.methodOf(own.className, call.name, call.desc), IN_TEST_CODE);
        } else if (call.name.equals("<init>")) {
            reachCallbacksOf(call.owner);
        }
        MethodEffects target = index.methodOf(call.owner, call.name, call.desc);
        if (target != null && (own.classes.contains(target.owner) || index.project.isBesideTheTests(target.owner))) {
            reach(target, IN_TEST_CODE);
        } else {
            followCommand(call, 1);
        }
    }

    /** A library's void methods do all its work, such as logging and sending, so only their names can tell. */
    private void followCommand(MethodInsnNode call, int distance) {
        boolean isOwn = index.project.owns(call.owner);
        boolean isCommand = isOwn ? Commands.isOne(call) : Commands.isNamedAsOne(call);
        if (isCommand || (isOwn && Commands.mayBeFluent(call))) {
            for (MethodEffects target : index.targetsOf(call)) {
                if (isCommand || target.returnsThis) {
                    reach(target, distance);
                }
            }
        }
    }

    private void addFields(List<AbstractInsnNode> sources, int getters, List<FieldInsnNode> fields) {
        for (AbstractInsnNode source : sources) {
            if (source instanceof FieldInsnNode field) {
                fields.add(field);
            } else if (getters > 0 && source instanceof MethodInsnNode getter) {
                for (MethodEffects target : index.targetsOf(getter)) {
                    addFields(target.returned, getters - 1, fields);
                }
            }
        }
    }
}
