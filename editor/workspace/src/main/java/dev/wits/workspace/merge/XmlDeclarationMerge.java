package dev.wits.workspace.merge;

import dev.wits.schema.xml.Document;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses the XML declaration of a merged file, and an encoding that agrees with it. */
final class XmlDeclarationMerge {
    private static final Pattern DECLARATION = Pattern.compile("\\A<\\?xml\\s[^>]*\\?>");
    private static final Pattern ENCODING = Pattern.compile("(encoding\\s*=\\s*[\"'])([A-Za-z][\\w.-]*)");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private XmlDeclarationMerge() {}

    /** Returns "" if the text has none. */
    static String declarationOf(String text) {
        Matcher declaration = DECLARATION.matcher(text);
        return declaration.lookingAt() ? declaration.group() : "";
    }

    /**
     * Makes a file of all that follows the declaration. It has our encoding, or theirs if only they changed it. If that
     * lacks a character it has UTF-8, since a comment or CDATA cannot hold a character reference.
     */
    static Document around(String body, Document base, Document ours, Document theirs) {
        String old = declarationOf(base.text());
        boolean onlyTheyChanged = old.equals(declarationOf(ours.text())) && !old.equals(declarationOf(theirs.text()));
        Document model = onlyTheyChanged ? theirs : ours;
        String declaration = declarationOf(model.text());
        String text = declaration + body;
        Document result = model.replace(0, model.text().length(), text);
        if (result.text().equals(text) && isAsDeclared(result, declaration)) {
            return result;
        }
        return Document.of(ours.name(), ENCODING.matcher(declaration).replaceFirst("$1UTF-8") + body);
    }

    private static boolean isAsDeclared(Document file, String declaration) {
        return ENCODING.matcher(declaration)
                .results()
                .map(found -> found.group(2))
                .allMatch(name -> {
                    String read = Charset.isSupported(name) ? new String(file.bytes(), Charset.forName(name)) : "";
                    return read.equals(file.text()) || read.equals(BYTE_ORDER_MARK + file.text());
                });
    }
}
