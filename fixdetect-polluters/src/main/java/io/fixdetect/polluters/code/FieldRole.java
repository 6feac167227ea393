package io.fixdetect.polluters.code;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * What a field is for, judged by what its own class does with it. A class that cannot be read gives its
 * fields no role, so their changes are shown.
 */
public final class FieldRole {
    private static final Set<String> LOOKUPS = Set.of("get", "getOrDefault", "containsKey");
    private static final Set<String> STORES_IF_ABSENT = Set.of("putIfAbsent", "computeIfAbsent", "compareAndSet");
    private static final Set<String> STORES = Set.of("put", "putAll", "set", "add", "addAll", "merge", "compute");
    private static final Set<String> INCREMENTS =
            Set.of("incrementAndGet", "getAndIncrement", "addAndGet", "getAndAdd", "increment");
    private static final Set<String> DECREMENTS = Set.of("decrementAndGet", "getAndDecrement", "decrement", "reset");

    private final ClassNode owner = new ClassNode();
    private final Field field;

    /** The methods that are called by one which has looked something up in the field. */
    private final Set<String> calledAfterALookup = new HashSet<>();

    private boolean createsOnDemand;
    private boolean createsEmpty;
    private boolean storesOutright;
    private boolean hasPublicSetter;
    private boolean isAssignedLater;
    private boolean isAddedToLater;
    private boolean isAssignedByACommand;
    private boolean countsUp;
    private boolean handsOutIds;
    private boolean isReadPlainly;

    private FieldRole(Field field) {
        this.field = field;
    }

    public static FieldRole of(Field field) {
        FieldRole role = new FieldRole(field);
        byte[] bytes = ClassBytes.of(field.getDeclaringClass());
        try {
            if (bytes != null) {
                role.read(bytes);
            }
            return role;
        } catch (AnalyzerException | RuntimeException unreadable) {
            return new FieldRole(field);
        }
    }

    /** Whether it is only filled by methods that look for a value, and make one if there is none. */
    public boolean isFilledOnDemand() {
        return createsOnDemand && !storesOutright;
    }

    /** Whether any method does so, whatever the others do. */
    public boolean canBeFilledOnDemand() {
        return createsOnDemand;
    }

    /** Whether what those methods make is an empty collection, which their callers then fill. */
    public boolean createsEmptyCollections() {
        return createsEmpty;
    }

    /** Whether it only grows, and either numbers things or is never looked at. */
    public boolean isCounter() {
        boolean isPrivate = (field.getModifiers() & Opcodes.ACC_PRIVATE) != 0;
        return countsUp && !storesOutright && (handsOutIds || (isPrivate && !isReadPlainly));
    }

    /** Whether it is assigned only by methods that have looked at it and return a value. */
    public boolean isReplacedOnlyByQueries() {
        return isAssignedLater && !isAssignedByACommand && !countsUp;
    }

    public boolean hasPublicSetter() {
        return hasPublicSetter;
    }

    /** Whether it is assigned anywhere but in a constructor. */
    public boolean isAssignedLater() {
        return isAssignedLater;
    }

    /** Whether a method other than a constructor puts its argument into the collection that it holds. */
    public boolean isAddedToLater() {
        return isAddedToLater;
    }

    private void read(byte[] bytes) throws AnalyzerException {
        new ClassReader(bytes).accept(owner, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        // Private methods come second, when it is known who calls them.
        for (int access : new int[] {0, Opcodes.ACC_PRIVATE}) {
            for (MethodNode method : owner.methods) {
                if ((method.access & Opcodes.ACC_PRIVATE) == access
                        && !method.name.equals("<clinit>")
                        && usesTheField(method)) {
                    new MethodReader(method).read();
                }
            }
        }
    }

    private boolean usesTheField(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (isOnTheField(instruction)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnTheField(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode access
                && access.owner.equals(owner.name)
                && access.name.equals(field.getName());
    }

    private static boolean isLoad(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.GETSTATIC || instruction.getOpcode() == Opcodes.GETFIELD;
    }

    private final class MethodReader {
        private final MethodNode method;
        private final MethodFlow flow;
        private final boolean returnsAValue;

        /** The loads of the field that are not part of an increment. */
        private final Set<AbstractInsnNode> plainLoads = new HashSet<>();

        private boolean looksUp;
        private boolean hasCountedUp;

        MethodReader(MethodNode method) throws AnalyzerException {
            this.method = method;
            this.flow = new MethodFlow(owner.name, method);
            this.returnsAValue = !method.desc.endsWith(")V") && !method.desc.endsWith(")Z");
        }

        void read() {
            for (AbstractInsnNode instruction : method.instructions) {
                looksUp |= isALookup(instruction);
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (isOnTheField(instruction) && isLoad(instruction)) {
                    plainLoads.add(instruction);
                } else if (isOnTheField(instruction)) {
                    readAssignment(instruction);
                } else if (instruction instanceof MethodInsnNode call) {
                    readCall(call);
                } else if (instruction.getOpcode() == Opcodes.AASTORE && isTheField(instruction, 2)) {
                    readStore(instruction, looksUp);
                }
            }
            isReadPlainly |= !plainLoads.isEmpty();
        }

        private boolean isALookup(AbstractInsnNode instruction) {
            return instruction instanceof MethodInsnNode call
                    ? call.getOpcode() != Opcodes.INVOKESTATIC
                            && LOOKUPS.contains(call.name)
                            && isTheField(call, Type.getArgumentCount(call.desc))
                    : instruction.getOpcode() == Opcodes.AALOAD && isTheField(instruction, 1);
        }

        private void readAssignment(AbstractInsnNode assignment) {
            for (AbstractInsnNode maker : flow.makersOf(assignment, 0)) {
                boolean adds = maker.getOpcode() == Opcodes.IADD || maker.getOpcode() == Opcodes.LADD;
                if (adds && isTheField(maker, 1) && !flow.isArgument(maker, 0)) {
                    isAssignedLater = true;
                    countsUp = true;
                    handsOutIds |=
                            keepsACopy(flow.makersOf(maker, 1).iterator().next().getNext())
                                    || keepsACopy(maker.getNext());
                    plainLoads.removeAll(flow.makersOf(maker, 1));
                    return;
                }
            }
            if (assignment.getOpcode() == Opcodes.PUTSTATIC || !method.name.equals("<init>")) {
                isAssignedLater = true;
                isAssignedByACommand |= !returnsAValue || plainLoads.isEmpty();
                readStore(assignment, !plainLoads.isEmpty());
            }
        }

        /** As {@code id = next++} does, and {@code next++} does not. */
        private boolean keepsACopy(AbstractInsnNode instruction) {
            return instruction.getOpcode() >= Opcodes.DUP && instruction.getOpcode() <= Opcodes.DUP2_X2;
        }

        private void readCall(MethodInsnNode call) {
            int arguments = Type.getArgumentCount(call.desc);
            if (call.getOpcode() == Opcodes.INVOKESTATIC || !isTheField(call, arguments)) {
                if (looksUp && returnsAValue && call.owner.equals(owner.name)) {
                    calledAfterALookup.add(call.name + call.desc);
                }
            } else if (INCREMENTS.contains(call.name)) {
                int next = call.getNext().getOpcode();
                hasCountedUp = true;
                countsUp = true;
                handsOutIds |= !call.desc.endsWith(")V") && next != Opcodes.POP && next != Opcodes.POP2;
                plainLoads.removeAll(flow.makersOf(call, arguments));
            } else if (DECREMENTS.contains(call.name)) {
                // Taking back its own increment, as on an overflow, does not make it a gauge.
                storesOutright |= !hasCountedUp || !returnsAValue;
            } else if (arguments > 0 && (STORES.contains(call.name) || STORES_IF_ABSENT.contains(call.name))) {
                readStore(call, looksUp || STORES_IF_ABSENT.contains(call.name));
            }
        }

        private void readStore(AbstractInsnNode store, boolean ifAbsent) {
            boolean given = flow.isArgument(store, 0);
            boolean helpsALookup = (method.access & Opcodes.ACC_PRIVATE) != 0
                    && calledAfterALookup.contains(method.name + method.desc);
            boolean replacesAll =
                    store instanceof MethodInsnNode call ? call.name.equals("set") : store instanceof FieldInsnNode;
            isAddedToLater |= given && !replacesAll && !method.name.equals("<init>");
            hasPublicSetter |= given && replacesAll && (method.access & Opcodes.ACC_PUBLIC) != 0;
            if (helpsALookup || (ifAbsent && !given && returnsAValue)) {
                createsOnDemand = true;
                for (AbstractInsnNode maker : flow.makersOf(store, 0)) {
                    createsEmpty |= makesAnEmptyObject(maker);
                }
            } else {
                // A private method that completes an entry is part of making it.
                storesOutright |= given || !ifAbsent || (method.access & Opcodes.ACC_PRIVATE) == 0;
            }
        }

        private boolean makesAnEmptyObject(AbstractInsnNode maker) {
            if (maker instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsmArgs.length > 1
                    && lambda.bsmArgs[1] instanceof Handle body) {
                for (MethodNode other : owner.methods) {
                    if (other.name.equals(body.getName()) && other.desc.equals(body.getDesc())) {
                        return onlyConstructs(other);
                    }
                }
                return body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call
                        && call.getOpcode() != Opcodes.INVOKESTATIC
                        && STORES.contains(call.name)
                        && flow.makersOf(call, Type.getArgumentCount(call.desc)).contains(maker)) {
                    return false;
                }
            }
            return maker.getOpcode() == Opcodes.NEW;
        }

        private boolean onlyConstructs(MethodNode lambda) {
            for (AbstractInsnNode instruction : lambda.instructions) {
                if (instruction instanceof MethodInsnNode call
                        && !call.name.equals("<init>")
                        && !call.name.startsWith("new")) {
                    return false;
                }
            }
            return true;
        }

        private boolean isTheField(AbstractInsnNode user, int operand) {
            for (AbstractInsnNode maker : flow.makersOf(user, operand)) {
                if (isOnTheField(maker)) {
                    return true;
                }
            }
            return false;
        }
    }
}
