package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.Symbol;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Looks for a name in the text of each {@code Resume}, which is a packed save that a rename cannot change. */
final class ResumeNameCheck {
    /** Far more than one agent's state takes. */
    private static final int MOST_BYTES = 16 << 20;

    private ResumeNameCheck() {}

    static Optional<String> obstacle(References references, Symbol symbol) {
        return references.definitions().stream()
                .flatMap(definition -> definition.children(TestSteps.RESUME).stream())
                .filter(resume -> holds(unpacked(resume), symbol.name()))
                .findFirst()
                .map(resume -> "The Resume at " + resume.location() + " holds " + Spelling.quote(symbol.name())
                        + " in a recorded state; delete that test first, and keep it again afterwards.");
    }

    /**
     * A save's texts follow their length in four bytes, and are followed by the next length or by a capital that tells a type.
     * A name is all of a text, or a word of a node's key, where an {@code Id} follows a #.
     */
    private static boolean holds(String save, String name) {
        String bytes = new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return Pattern.compile("(?s)(?:(?<=\\x00\\x00\\x00.)|(?<![\\w#]))" + Pattern.quote(bytes)
                        + "(?:[A-Z]{1,2}(?![a-z])|(?!\\w))")
                .matcher(save)
                .find();
    }

    /** Returns a character for each byte. One that is damaged holds nothing, and fails its test anyway. */
    private static String unpacked(Element resume) {
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(resume.text())))) {
            return new String(in.readNBytes(MOST_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException | IllegalArgumentException damaged) {
            return "";
        }
    }
}
