package dev.wits.groovy;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.engine.state.ValueLimits;
import groovy.lang.Range;
import groovyjarjarasm.asm.ClassReader;
import groovyjarjarasm.asm.ClassVisitor;
import groovyjarjarasm.asm.ClassWriter;
import groovyjarjarasm.asm.Handle;
import groovyjarjarasm.asm.MethodVisitor;
import groovyjarjarasm.asm.Opcodes;
import groovyjarjarasm.asm.Type;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collection;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.codehaus.groovy.vmplugin.v8.IndyInterface;
import org.jspecify.annotations.Nullable;

/**
 * Routes a compiled script's calls into Groovy's and Java's libraries through {@link CallCosts}. It works on the bytecode,
 * where operators, casts, spreads and templates have all become calls, so that none can be overlooked.
 */
public final class LibraryCalls {
    /** The classes that meter themselves, or whose methods all take constant time. */
    private static final Pattern UNMETERED = Pattern.compile("dev/wits/.*|WitsScript.*|Target|java/util/Iterator"
            + "|java/lang/(StrictMath|Math|Boolean|Character|Integer|Long|Double|Class|invoke/.*)"
            + "|groovy/lang/(Closure|Reference)|org/codehaus/groovy/reflection/.*");

    private static final Handle LINK_DIRECT = bootstrap("linkDirect", MethodHandle.class);
    private static final Handle LINK_DYNAMIC = bootstrap("linkDynamic", MethodHandle.class, String.class, int.class);

    private static final ThreadLocal<@Nullable WorkMeter> METER = new ThreadLocal<>();

    private LibraryCalls() {}

    private static Handle bootstrap(String name, Class<?>... arguments) {
        MethodType type = MethodType.methodType(
                        CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class)
                .appendParameterTypes(arguments);
        String owner = Type.getInternalName(LibraryCalls.class);
        return new Handle(Opcodes.H_INVOKESTATIC, owner, name, type.toMethodDescriptorString(), false);
    }

    /** Runs script code, whose calls are charged to a meter. */
    static <T extends @Nullable Object> T chargedTo(WorkMeter meter, Supplier<T> code) {
        WorkMeter outer = METER.get();
        METER.set(meter);
        try {
            return code.get();
        } finally {
            METER.set(outer);
        }
    }

    static byte[] metered(byte[] compiledClass) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                MethodVisitor code = super.visitMethod(access, name, type, signature, thrown);
                // These run as the class is loaded, and hold nothing that a designer wrote.
                return name.startsWith("<") || name.equals("$getStaticMetaClass") ? code : new Rerouting(code);
            }
        };
        new ClassReader(compiledClass).accept(methods, 0);
        return writer.toByteArray();
    }

    private static final class Rerouting extends MethodVisitor {
        Rerouting(MethodVisitor code) {
            super(Opcodes.ASM9, code);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            if (opcode == Opcodes.INVOKESPECIAL || UNMETERED.matcher(owner).matches()) {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                return;
            }
            int kind = switch (opcode) {
                case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
                case Opcodes.INVOKEINTERFACE -> Opcodes.H_INVOKEINTERFACE;
                default -> Opcodes.H_INVOKEVIRTUAL;
            };
            String receiver = opcode == Opcodes.INVOKESTATIC
                    ? ""
                    : Type.getObjectType(owner).getDescriptor();
            Handle target = new Handle(kind, owner, name, descriptor, isInterface);
            super.visitInvokeDynamicInsn(name, "(" + receiver + descriptor.substring(1), LINK_DIRECT, target);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            if (bootstrap.getOwner().equals(Type.getInternalName(IndyInterface.class))) {
                super.visitInvokeDynamicInsn(name, descriptor, LINK_DYNAMIC, bootstrap, arguments[0], arguments[1]);
            } else {
                super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
            }
        }
    }

    /** Is called by Java, the first time that a script makes a call whose method was known when it was compiled. */
    public static CallSite linkDirect(MethodHandles.Lookup script, String name, MethodType type, MethodHandle target)
            throws ReflectiveOperationException {
        return new ConstantCallSite(charging(name, target.asFixedArity().asType(type)));
    }

    /** Does the same for a cast or a call that Groovy links as the script runs. */
    public static CallSite linkDynamic(
            MethodHandles.Lookup script, String kind, MethodType type, MethodHandle groovy, String name, int flags)
            throws Throwable {
        MethodHandle target = ((CallSite) groovy.invoke(script, kind, type, name, flags)).dynamicInvoker();
        if (!kind.equals("cast")) {
            return new ConstantCallSite(charging(name, target));
        }
        MethodHandle withType = charging(kind, MethodHandles.dropArguments(target, 1, Class.class));
        return new ConstantCallSite(MethodHandles.insertArguments(withType, 1, type.returnType()));
    }

    private static MethodHandle charging(String name, MethodHandle target) throws ReflectiveOperationException {
        MethodType type = target.type();
        MethodType general = MethodType.methodType(Object.class, String.class, MethodHandle.class, Object[].class);
        MethodHandle call = MethodHandles.lookup().findStatic(LibraryCalls.class, "call", general);
        MethodHandle spread = target.asType(type.generic()).asSpreader(Object[].class, type.parameterCount());
        return MethodHandles.insertArguments(call, 0, name, spread)
                .asCollector(Object[].class, type.parameterCount())
                .asType(type);
    }

    static @Nullable Object call(String name, MethodHandle target, @Nullable Object[] operands) throws Throwable {
        WorkMeter meter = requireNonNull(METER.get());
        boolean makesValue = CallCosts.of(name, operands, meter).charge();
        Object result = (Object) target.invokeExact(operands);
        if (makesValue && result instanceof String text) {
            ValueLimits.checkText(text.length());
            meter.charge(text.length());
        } else if (makesValue && result instanceof Collection<?> made && !(result instanceof Range)) {
            ValueLimits.checkList(made.size(), 0);
        }
        return result;
    }
}
