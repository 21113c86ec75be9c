package dev.wits.workspace.names;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches all that a designer can read in a project: names, settings, scripts, comments, notes and kinds of node. */
public final class TextSearch {
    private static final List<String> UNSEEN = List.of("Id", "Around", "Near", "Version");

    private final Pattern wanted;

    private TextSearch(String text) {
        // The editor writes "Wait for" where the file has WaitFor, so spaces are optional.
        String words = Pattern.compile("\\s+")
                .splitAsStream(text.strip())
                .map(Pattern::quote)
                .collect(Collectors.joining("\\h*"));
        wanted = Pattern.compile(words, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Finds a text in any letter case, in reading order. A file that is not well-formed is searched as it is written. */
    public static List<Usage> find(List<Document> files, String text) {
        TextSearch search = new TextSearch(text);
        return text.isBlank() ? List.of() : files.stream().flatMap(search::in).toList();
    }

    private Stream<Usage> in(Document file) {
        return file.root()
                .map(root -> ElementQueries.within(root).skip(1).flatMap(this::in))
                .orElseGet(() -> wanted.matcher(file.text()).results().map(match -> Usage.inText(file, match)));
    }

    private Stream<Usage> in(Element element) {
        boolean inLayout = NodeIds.definitionOf(element).is(Parts.LAYOUT);
        Stream<SourceText> values = element.attributes().stream()
                .filter(attribute -> !attribute.isForeign())
                .filter(attribute ->
                        inLayout ? attribute.is("Name") : UNSEEN.stream().noneMatch(attribute::is))
                .map(attribute -> SourceText.valueOf(element, attribute));
        Stream<SourceText> text = element.text().isEmpty() ? Stream.empty() : Stream.of(SourceText.textOf(element));
        Stream<SourceText> kind = element.isNode() ? Stream.of(SourceText.tagOf(element)) : Stream.empty();
        return Stream.of(kind, values, text)
                .flatMap(passages -> passages)
                .flatMap(passage -> wanted.matcher(passage.text())
                        .results()
                        .map(match -> Usage.of(passage, match.start(), match.end())));
    }
}
