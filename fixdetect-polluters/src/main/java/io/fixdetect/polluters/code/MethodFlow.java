package io.fixdetect.polluters.code;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Tells which instructions made the operands of another, looking through local variables and casts. */
final class MethodFlow {
    private final MethodNode method;
    private final @Nullable Frame<SourceValue>[] frames;

    MethodFlow(String owner, MethodNode method) throws AnalyzerException {
        this.method = method;
        this.frames = new Analyzer<>(new ThroughCopies()).analyze(owner, method);
    }

    /** The operand is counted from the top of the stack, from 0. Code that is never reached has none. */
    Set<AbstractInsnNode> makersOf(AbstractInsnNode user, int operand) {
        Frame<SourceValue> frame = frames[method.instructions.indexOf(user)];
        return frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - operand).insns;
    }

    private static final class ThroughCopies extends SourceInterpreter {
        ThroughCopies() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(instruction, value);
        }
    }
}
