package io.fixdetect.polluters.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** What one method does by itself. Its instructions are copies, so that they do not keep the whole class in memory. */
final class MethodEffects {
    /** The steps from a field to what is in it, as in {@code map.get(key).iterator()}. */
    private static final int MOST_STEPS_INTO_A_FIELD = 3;

    final String owner;
    final List<FieldInsnNode> assigned = new ArrayList<>();

    /** The fields and getters whose value it changes from within, as by adding to a list. */
    final List<AbstractInsnNode> changed = new ArrayList<>();

    /** Those that it only takes something out of. */
    final List<AbstractInsnNode> emptied = new ArrayList<>();

    /** Those that it takes everything out of. */
    final List<AbstractInsnNode> cleared = new ArrayList<>();

    /** The numbers that it adds to or takes from, as by {@code hits++}. They are in no list above. */
    final List<AbstractInsnNode> counted = new ArrayList<>();

    /** The fields and getters that its result comes from. */
    final List<AbstractInsnNode> returned = new ArrayList<>();

    /** Making a lambda counts as calling it. */
    final List<MethodInsnNode> calls = new ArrayList<>();

    final Set<String> texts = new HashSet<>();
    boolean returnsThis;

    MethodEffects(String owner, MethodNode method) throws AnalyzerException {
        this.owner = owner;
        MethodFlow flow = new MethodFlow(owner, method);
        for (AbstractInsnNode instruction : method.instructions) {
            int opcode = instruction.getOpcode();
            if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
                FieldInsnNode field = (FieldInsnNode) instruction.clone(Map.of());
                if (isACount(flow, instruction, field.name)) {
                    counted.add(field);
                } else {
                    assigned.add(field);
                }
            } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                addSources(flow, instruction, 2, MOST_STEPS_INTO_A_FIELD, changed);
            } else if (opcode == Opcodes.ARETURN) {
                addSources(flow, instruction, 0, MOST_STEPS_INTO_A_FIELD, returned);
                returnsThis |= instruction.getPrevious() instanceof VarInsnNode load && load.var == 0;
            } else if (instruction instanceof MethodInsnNode call) {
                readCall(flow, call);
            } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                texts.add(text);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda
                    && lambda.bsmArgs.length > 1
                    && lambda.bsmArgs[1] instanceof Handle body) {
                readLambda(flow, lambda, body);
            }
        }
    }

    private static boolean isACount(MethodFlow flow, AbstractInsnNode store, String field) {
        for (AbstractInsnNode sum : flow.makersOf(store, 0)) {
            if (sum.getOpcode() >= Opcodes.IADD && sum.getOpcode() <= Opcodes.DSUB) {
                for (AbstractInsnNode first : flow.makersOf(sum, 1)) {
                    if (first instanceof FieldInsnNode old && old.name.equals(field)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void readLambda(MethodFlow flow, InvokeDynamicInsnNode lambda, Handle body) {
        int opcode = body.getTag() == Opcodes.H_INVOKESTATIC ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        MethodInsnNode call = new MethodInsnNode(opcode, body.getOwner(), body.getName(), body.getDesc());
        calls.add(call);
        if (Commands.isNamedAsOne(call) && Type.getArgumentCount(lambda.desc) == 1) {
            addSources(flow, lambda, 0, MOST_STEPS_INTO_A_FIELD, targetsOf(call));
        }
    }

    private void readCall(MethodFlow flow, MethodInsnNode call) {
        calls.add((MethodInsnNode) call.clone(Map.of()));
        Type[] arguments = Type.getArgumentTypes(call.desc);
        boolean hasAReceiver = call.getOpcode() != Opcodes.INVOKESTATIC;
        if (hasAReceiver && call.owner.startsWith("java/")) {
            if (Commands.isOne(call)) {
                int steps = call.owner.startsWith("java/util/") && Commands.isNamedAsOne(call)
                        ? MOST_STEPS_INTO_A_FIELD
                        : 0;
                addSources(flow, call, arguments.length, steps, targetsOf(call));
            }
        } else if (arguments.length > 0 ? Commands.isOne(call) : Commands.isNamedAsOne(call)) {
            if (hasAReceiver) {
                addSources(flow, call, arguments.length, 0, targetsOf(call));
            }
            // A helper is handed the collection to change first.
            if (arguments.length > 0
                    && (arguments[0].getDescriptor().startsWith("Ljava/util/")
                            || call.owner.equals("java/util/Arrays"))) {
                addSources(flow, call, arguments.length - 1, 0, targetsOf(call));
            }
        }
    }

    private List<AbstractInsnNode> targetsOf(MethodInsnNode command) {
        if (Commands.counts(command)) {
            return counted;
        } else if (command.name.equals("clear")) {
            return cleared;
        }
        return Commands.onlyRemoves(command) ? emptied : changed;
    }

    private static void addSources(
            MethodFlow flow, AbstractInsnNode user, int operand, int steps, List<AbstractInsnNode> sources) {
        for (AbstractInsnNode maker : flow.makersOf(user, operand)) {
            if (maker instanceof FieldInsnNode) {
                sources.add(maker.clone(Map.of()));
            } else if (steps > 0 && maker.getOpcode() == Opcodes.AALOAD) {
                addSources(flow, maker, 1, steps - 1, sources);
            } else if (steps > 0 && maker instanceof MethodInsnNode call) {
                if (!call.owner.startsWith("java/")) {
                    sources.add(call.clone(Map.of()));
                } else if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                    addSources(flow, call, Type.getArgumentCount(call.desc), steps - 1, sources);
                }
            }
        }
    }
}
