package dev.wits.importers.gdx;

import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.Translation;
import dev.wits.program.text.Limits;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file in gdx-ai's text format: its imports, its subtrees and its root. */
final class TaskFile {
    static final String ROOT = "";
    private static final Pattern LINE = Pattern.compile("[^\\r\\n]++");

    final Document document;

    /** Classes by their aliases. */
    final Map<String, String> imports = new LinkedHashMap<>();

    /** The first alias of each class. */
    final Map<String, String> aliases = new HashMap<>();

    /** The statements that begin its trees, by name. Each has the tree's top task as its child. */
    final Map<String, ParsedTask> trees = new LinkedHashMap<>();

    private final Translation translation;
    private final Deque<LineParser> open = new ArrayDeque<>();
    private @Nullable ParsedTask current;

    TaskFile(Document document, Translation translation) {
        this.document = document;
        this.translation = translation;
        Map<Location, List<String>> comments = new LinkedHashMap<>();
        List<String> remarks = new ArrayList<>();
        for (MatchResult found : LINE.matcher(document.text()).results().toList()) {
            try {
                LineParser line = new LineParser(document.source(), found.start(), found.end());
                if (line.comment != null) {
                    if (remarks.isEmpty()) {
                        comments.put(document.source().at(found.start() + line.indent), remarks);
                    }
                    remarks.add(line.comment);
                }
                if (line.task != null) {
                    remarks = new ArrayList<>();
                    add(line, line.task);
                }
            } catch (BadValue bad) {
                translation.report.add(document.source().at(bad.index()).error(bad.problem()));
            }
        }
        comments.forEach((start, lines) -> translation.comment(start, String.join("\n", lines)));
        if (!trees.containsKey(ROOT) && !translation.report.hasErrors()) {
            translation.report.add(document.source().at(0).error("this has no root tree; add one"));
        }
    }

    private void add(LineParser line, ParsedTask task) {
        switch (task.name()) {
            case "import" ->
                task.attributes().forEach((alias, type) -> {
                    imports.put(alias, type.text());
                    aliases.putIfAbsent(type.text(), alias);
                });
            case "root" -> begin(ROOT, task);
            case "subtree" -> begin(task.text("name"), task);
            default -> nest(line, task);
        }
    }

    private void begin(String name, ParsedTask statement) {
        if (statement.name().equals("subtree") && name.isEmpty()) {
            translation.report.error(statement.origin(), "a subtree needs a name; add name:\"...\"");
        } else if (trees.putIfAbsent(name, statement) != null) {
            translation.report.error(statement.origin(), "this tree is defined twice; rename or remove one");
        }
        current = statement;
        open.clear();
    }

    private void nest(LineParser line, ParsedTask task) {
        if (current == null) {
            begin(ROOT, new ParsedTask("root", document.source().at(0), Map.of(), List.of(), new ArrayList<>()));
        }
        while (!open.isEmpty() && open.element().indent >= line.indent) {
            open.pop();
        }
        ParsedTask parent = requireNonNull(open.isEmpty() ? current : open.element().task);
        if (open.isEmpty() && !parent.children().isEmpty()) {
            translation.report.error(task.origin(), "a tree has one top task; indent this under it");
        } else if (open.size() >= Limits.NESTING) {
            translation.report.error(
                    task.origin(), "this is nested more than " + Limits.NESTING + " levels deep, which is the limit");
        } else {
            parent.children().add(task);
            open.push(line);
        }
    }
}
