package dev.wits.importers;

import dev.wits.importers.behavior3.Behavior3Format;
import dev.wits.importers.btcpp.BtcppFormat;
import dev.wits.importers.gdx.GdxFormat;
import dev.wits.importers.scxml.ScxmlFormat;
import dev.wits.importers.translation.ImportFormat;
import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.ImportStopped;
import dev.wits.importers.translation.InputFiles;
import dev.wits.importers.translation.KnownFacts;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.OutputWriter;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Limits;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns another tool's file into the text of a behaviour file. */
public final class Importer {
    private static final List<ImportFormat> FORMATS =
            List.of(new ScxmlFormat(), new BtcppFormat(), new Behavior3Format(), new GdxFormat());
    private static final String KNOWN = "; Wits imports SCXML, BehaviorTree.CPP, behavior3 and gdx-ai";
    private static final Document NO_PALETTE = Document.of("(no palette)", "<Wits/>");

    private Importer() {}

    /**
     * Translates a file, and checks the result.
     *
     * @param name for the main behaviour; "" for the one that the file gives it, or else the file's own
     * @param neighbours the files of the project that it will join
     */
    public static Imported translate(Path file, String name, List<Document> neighbours) {
        return translate(inputs -> inputs.read(file), name, neighbours);
    }

    /** Does the same for the bytes of a file. */
    public static Imported translate(String fileName, byte[] content, String name, List<Document> neighbours) {
        return translate(inputs -> inputs.parse(fileName, content), name, neighbours);
    }

    private static Imported translate(Function<InputFiles, Document> reading, String name, List<Document> neighbours) {
        try {
            InputFiles inputs = new InputFiles();
            return translate(reading.apply(inputs), name, neighbours, inputs);
        } catch (ImportStopped stopped) {
            return new Imported(name, Optional.empty(), List.of(stopped.finding));
        }
    }

    private static Imported translate(Document file, String name, List<Document> neighbours, InputFiles inputs) {
        ImportFormat format = FORMATS.stream()
                .filter(candidate -> candidate.recognises(file))
                .findFirst()
                .orElseThrow(() -> new ImportStopped(refusal(file)));
        String behavior = Stream.of(name.strip(), format.nameIn(file), InputFiles.stem(file.name()))
                .filter(candidate -> !candidate.isEmpty())
                .findFirst()
                .orElse("Imported");
        Declarations project = Project.declaredIn(neighbours, NO_PALETTE);

        KnownFacts knowledge = new KnownFacts();
        Translation translation;
        List<OutputElement> definitions;
        do {
            translation = new Translation(inputs, knowledge, project, neighbours);
            translation.definitions.reserve(behavior);
            definitions = format.translate(file, behavior, translation);
        } while (knowledge.hasGrown());
        ImportReport report = translation.report;

        if (definitions.isEmpty() && !report.hasErrors()) {
            report.add(file.source()
                    .at(0)
                    .error("this has no tree, and no type that the project lacks; there is nothing to import"));
        }
        if (report.hasErrors() && !format.confinesErrors()) {
            return new Imported(behavior, Optional.empty(), report.findings());
        }
        OutputWriter written = new OutputWriter(definitions);
        if (written.text().getBytes(StandardCharsets.UTF_8).length > Limits.FILE_BYTES) {
            throw ImportStopped.pastLimit(file.source().at(0), "once it is translated, this has more than 64 MB");
        }
        check(written, neighbours, report);
        return new Imported(
                behavior, report.hasErrors() ? Optional.empty() : Optional.of(written.text()), report.findings());
    }

    /** The checker knows every rule of the format, so a translator need not repeat them. */
    private static void check(OutputWriter written, List<Document> neighbours, ImportReport report) {
        Document result = Document.of("(the translation)", written.text());
        List<Document> files = new ArrayList<>(neighbours);
        files.add(result);
        boolean isIncomplete = report.hasErrors();
        Set<SourceRef> faulty = report.faultyElements();
        for (Finding finding : Project.check(files, NO_PALETTE).problems()) {
            if (finding.file().equals(result.name())) {
                SourceRef origin = written.originAt(finding.location().offset());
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
        Element root = file.root().orElse(null);
        if (root != null) {
            return root.error(
                    root.is(Definitions.WITS)
                            ? "this is a behaviour file already; copy it into the project"
                            : "a file that starts with " + root + " cannot be imported" + KNOWN);
        }
        boolean meantAsXmlOrUnreadable =
                file.text().isEmpty() || file.text().stripLeading().startsWith("<");
        return meantAsXmlOrUnreadable
                ? file.problem().orElseThrow()
                : file.source().at(0).error("this kind of file cannot be imported" + KNOWN);
    }
}
