package dev.wits.importers.gdx;

import dev.wits.importers.translation.ImportFormat;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.regex.Pattern;

/** The text format of gdx-ai's behaviour trees. Each subtree, and each file that is included, becomes a tree. */
public final class GdxFormat implements ImportFormat {
    private static final Pattern TELLING_LINE = Pattern.compile(
            "(?m)^[ \\t]*+(import \\w+\\??\\s*:|subtree\\s+name|include\\s+\\w+:|(root|sequence|selector|dynamicGuardSelector|random(Sequence|Selector)"
                    + "|parallel|repeat|until(Fail|Success)|invert|always(Fail|Succeed))([ \\t]+\\w+:.*|[ \\t]*+(#.*)?)$)");

    @Override
    public boolean recognises(Document file) {
        return !file.text().isEmpty()
                && !file.text().stripLeading().startsWith("<")
                && (TELLING_LINE.matcher(file.text()).find() || file.name().matches("(?i).*\\.b?tree"));
    }

    @Override
    public List<OutputElement> translate(Document file, String name, Translation translation) {
        return translation.finish(new ReachableTrees(translation).translate(file, name));
    }
}
