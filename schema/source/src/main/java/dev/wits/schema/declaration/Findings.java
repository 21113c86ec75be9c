package dev.wits.schema.declaration;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Document;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Collects a project's problems, and leaves out those that only follow from another. */
public final class Findings {
    private static final Pattern DECLARES = Pattern.compile("(?i)\\bName\\s*=\\s*\\W([^\"'<>\u201C\u201D]*)");

    private final Set<Finding> all = new LinkedHashSet<>();
    private final Set<String> namesInBrokenFiles = new HashSet<>();

    public void add(Finding finding) {
        all.add(finding);
    }

    /** Notes a file that could not be read. What it seems to declare is not reported missing elsewhere. */
    void broken(Document file, Finding why) {
        add(why);
        DECLARES.matcher(file.text()).results().forEach(found -> namesInBrokenFiles.add(found.group(1)));
    }

    public void add(Location location, BadValue bad) {
        if (bad.missingName().isEmpty() || !namesInBrokenFiles.contains(bad.missingName())) {
            add(bad.at(location));
        }
    }

    public List<Finding> sorted() {
        return all.stream().sorted(Finding.READING_ORDER).toList();
    }
}
