package dev.wits.checks;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.RecordComponentVisitor;
import org.objectweb.asm.TypePath;

/**
 * Packs one of a shipped game's jars tighter, in place. No instruction, name or line number changes. The build runs this
 * file from its source, since a quick build does not have this module.
 */
public final class JarPacker {
    // The tags of constants in a class file.
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int NAME_AND_TYPE = 12;

    private JarPacker() {}

    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        byte[] packed = packJar(jar);
        // Touching a jar that is packed already would have every other module compiled again.
        if (!Arrays.equals(packed, Files.readAllBytes(jar))) {
            Files.write(jar, packed);
        }
    }

    private static byte[] packJar(Path jar) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile loose = new ZipFile(jar.toFile());
                ZipOutputStream tight = new ZipOutputStream(bytes)) {
            tight.setLevel(Deflater.BEST_COMPRESSION);
            for (ZipEntry entry : Collections.list(loose.entries())) {
                if (!entry.isDirectory()) {
                    byte[] content = loose.getInputStream(entry).readAllBytes();
                    write(entry, entry.getName().endsWith(".class") ? packClass(content) : content, tight);
                }
            }
        }
        return bytes.toByteArray();
    }

    /** An entry whose sizes are known beforehand needs no trailer to give them. */
    private static void write(ZipEntry original, byte[] content, ZipOutputStream out) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(original.getName());
        entry.setTimeLocal(original.getTimeLocal());
        entry.setCrc(checksum.getValue());
        entry.setSize(content.length);
        entry.setCompressedSize(deflatedSize(content));
        out.putNextEntry(entry);
        out.write(content);
    }

    private static long deflatedSize(byte[] content) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, /* nowrap= */ true);
        deflater.setInput(content);
        deflater.finish();
        byte[] discarded = new byte[8192];
        while (!deflater.finished()) {
            deflater.deflate(discarded);
        }
        long size = deflater.getBytesWritten();
        deflater.end();
        return size;
    }

    private static byte[] packClass(byte[] loose) throws IOException {
        ClassWriter trimmed = new ClassWriter(0);
        new ClassReader(loose).accept(new Trimmer(trimmed), 0);
        byte[] bytes = trimmed.toByteArray();
        ClassWriter sorted = withSortedPool(bytes);
        new ClassReader(bytes).accept(sorted, 0);
        return sorted.toByteArray();
    }

    /** Starts a class with the constants of another, sorted so that like ones stand together and compress better. */
    private static ClassWriter withSortedPool(byte[] bytes) throws IOException {
        ClassReader pool = new ClassReader(bytes);
        char[] buffer = new char[pool.getMaxStringLength()];
        Set<String> texts = new TreeSet<>();
        Set<String> classes = new TreeSet<>();
        Map<String, Set<String>> members = new TreeMap<>();
        for (int i = 1; i < pool.getItemCount(); i++) {
            int at = pool.getItem(i);
            // A long or a double takes two numbers, of which the second has no item.
            switch (at == 0 ? 0 : pool.readByte(at - 1)) {
                case UTF8 ->
                    texts.add(new DataInputStream(new ByteArrayInputStream(bytes, at, bytes.length - at)).readUTF());
                case CLASS -> classes.add(pool.readUTF8(at, buffer));
                case NAME_AND_TYPE ->
                    members.computeIfAbsent(pool.readUTF8(at, buffer), name -> new TreeSet<>())
                            .add(pool.readUTF8(at + 2, buffer));
                default -> {}
            }
        }
        ClassWriter writer = new ClassWriter(0);
        texts.forEach(writer::newUTF8);
        classes.forEach(writer::newClass);
        members.forEach((name, types) -> types.forEach(type -> writer.newNameType(name, type)));
        return writer;
    }

    /**
     * Leaves out what only a compiler reads, wherever no other package can name it: generic types, null marks, and the
     * list of other classes' nested classes.
     */
    private static final class Trimmer extends ClassVisitor {
        private final List<InnerClass> innerClasses = new ArrayList<>();

        /** The types in all that other packages can name. */
        private final StringBuilder visibleTypes = new StringBuilder();

        private String outermost = "";
        private boolean isPublicClass;

        private record InnerClass(String name, String outer, String simpleName, int access) {}

        Trimmer(ClassWriter writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            isPublicClass = (access & Opcodes.ACC_PUBLIC) != 0;
            outermost = outermostOf(name);
            visibleTypes.append(parent).append(Arrays.toString(interfaces));
            super.visit(version, access, name, keptIf(isPublicClass, "", signature), parent, interfaces);
        }

        @Override
        public void visitInnerClass(String name, String outer, String simpleName, int access) {
            innerClasses.add(new InnerClass(name, outer, simpleName, access));
        }

        @Override
        public RecordComponentVisitor visitRecordComponent(String name, String type, String signature) {
            RecordComponentVisitor annotations =
                    super.visitRecordComponent(name, type, keptIf(isPublicClass, type, signature));
            return isPublicClass ? annotations : null;
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            FieldVisitor annotations =
                    super.visitField(access, name, type, keptIf(isVisible(access), type, signature), value);
            return isVisible(access) ? annotations : null;
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
            boolean isVisible = isVisible(access);
            visibleTypes.append(Arrays.toString(exceptions));
            MethodVisitor method =
                    super.visitMethod(access, name, type, keptIf(isVisible, type, signature), exceptions);
            return new MethodVisitor(Opcodes.ASM9, method) {
                @Override
                public AnnotationVisitor visitTypeAnnotation(int of, TypePath path, String mark, boolean atRunTime) {
                    return isVisible ? super.visitTypeAnnotation(of, path, mark, atRunTime) : null;
                }
            };
        }

        @Override
        public void visitEnd() {
            for (InnerClass inner : innerClasses) {
                if (outermostOf(inner.name).equals(outermost) || visibleTypes.indexOf(inner.name) >= 0) {
                    super.visitInnerClass(inner.name, inner.outer, inner.simpleName, inner.access);
                }
            }
            super.visitEnd();
        }

        private boolean isVisible(int access) {
            return isPublicClass && (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
        }

        private String keptIf(boolean isVisible, String type, String signature) {
            if (!isVisible) {
                return null;
            }
            visibleTypes.append(type).append(signature);
            return signature;
        }

        private static String outermostOf(String name) {
            return name.replaceFirst("\\$.*", "");
        }
    }
}
