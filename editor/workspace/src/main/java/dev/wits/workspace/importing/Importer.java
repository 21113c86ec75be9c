package dev.wits.workspace.importing;

import dev.wits.program.text.Limits;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Outline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns another tool's file into the text of a behaviour file. */
public final class Importer {
    private static final List<Format> FORMATS = List.of(new Scxml(), new Btcpp(), new Behavior3(), new Gdx());
    private static final Document NO_PALETTE = Document.of("(no palette)", "<Wits/>");

    private Importer() {}

    /**
     * Translates a file, and checks the result.
     *
     * @param name for the main behaviour; "" for the one that the file gives it, or else the file's own
     * @param neighbours the files of the project that it will join
     */
    public static Imported translate(Path file, String name, List<Document> neighbours) {
        ImportSize size = new ImportSize();
        return withinLimits(name, () -> translate(size.read(file), name, neighbours, size));
    }

    /** Does the same for a file that has been read already, and so does not count towards the limits. */
    public static Imported translate(Document file, String name, List<Document> neighbours) {
        return withinLimits(name, () -> translate(file, name, neighbours, new ImportSize()));
    }

    private static Imported withinLimits(String name, Supplier<Imported> translation) {
        try {
            return translation.get();
        } catch (ImportSize.TooLarge tooLarge) {
            return new Imported(name, Optional.empty(), List.of(tooLarge.finding));
        }
    }

    private static Imported translate(Document file, String name, List<Document> neighbours, ImportSize size) {
        Optional<Finding> undecodable = file.encodingProblem();
        if (undecodable.isPresent()) {
            return new Imported(name, Optional.empty(), List.of(undecodable.get()));
        }
        Format format = FORMATS.stream()
                .filter(candidate -> candidate.recognises(file))
                .findFirst()
                .orElse(null);
        if (format == null) {
            return new Imported(name, Optional.empty(), List.of(refusal(file)));
        }
        String behavior = Stream.of(name.strip(), format.nameIn(file), stem(file.name()))
                .filter(candidate -> !candidate.isEmpty())
                .findFirst()
                .orElse("Imported");
        Declarations project = Project.declaredIn(neighbours, NO_PALETTE);
        Outline outline = new Outline(neighbours);
        Knowledge knowledge = new Knowledge(size);
        knowledge.beginWith(file);
        Translation translation;
        List<Tag> definitions;
        do {
            translation = new Translation(knowledge, project, outline);
            translation.definitions.reserve(behavior);
            definitions = format.translate(file, behavior, translation);
        } while (knowledge.hasGrown());
        Report report = translation.report;
        knowledge.encodingProblems().forEach(report::add);
        if (definitions.isEmpty() && !report.hasErrors()) {
            report.add(file.source()
                    .at(0)
                    .error("this has no tree, and no type that the project lacks; there is nothing to import"));
        }
        if (report.hasErrors() && !format.confinesErrors()) {
            return new Imported(behavior, Optional.empty(), report.findings());
        }
        TagWriter written = new TagWriter(definitions);
        if (written.text().getBytes(StandardCharsets.UTF_8).length > Limits.FILE_BYTES) {
            throw new ImportSize.TooLarge(file.source().at(0), "once it is translated, this has more than 64 MB");
        }
        check(written, neighbours, report);
        return new Imported(
                behavior, report.hasErrors() ? Optional.empty() : Optional.of(written.text()), report.findings());
    }

    /** The checker knows every rule of the format, so a translator need not repeat them. */
    private static void check(TagWriter written, List<Document> neighbours, Report report) {
        Document result = Document.of("(the translation)", written.text());
        List<Document> files = new ArrayList<>(neighbours);
        files.add(result);
        boolean isIncomplete = report.hasErrors();
        Set<Origin> faulty = report.faultyElements();
        for (Finding finding : Project.check(files, NO_PALETTE).problems()) {
            if (finding.file().equals(result.name())) {
                Origin origin = written.originAt(finding.location().offset());
                String message = "once it is translated, " + finding.message();
                if (finding.isError() && !faulty.contains(origin)) {
                    report.error(origin, message);
                } else if (!isIncomplete) {
                    report.warning(origin, message);
                }
            }
        }
    }

    private static Finding refusal(Document file) {
        String known = FORMATS.stream().map(Format::title).collect(Collectors.joining(", "));
        Element root = file.root().orElse(null);
        if (root != null) {
            return root.location()
                    .error(
                            root.is("Wits")
                                    ? "this is a behaviour file already; copy it into the project"
                                    : "a file that starts with " + root + " cannot be imported; Wits imports " + known);
        }
        boolean meantAsXml = file.text().isEmpty() || file.text().stripLeading().startsWith("<");
        return file.problem()
                .filter(problem -> meantAsXml)
                .orElseGet(
                        () -> file.source().at(0).error("this kind of file cannot be imported; Wits imports " + known));
    }

    static String stem(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.contains(".") ? name.substring(0, name.indexOf('.')).strip() : name.strip();
    }
}
