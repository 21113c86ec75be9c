package dev.wits.runtime.source;

import dev.wits.program.Program;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.link.LoadSource;
import dev.wits.runtime.link.SourceCompiler;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Lets the engine load behaviour files, folders of them, and bundles of version 1. */
public final class XmlCompiler implements SourceCompiler {
    /** The engine makes one through {@link java.util.ServiceLoader}. */
    public XmlCompiler() {}

    @Override
    public LoadedProgram compile(List<LoadSource> inputs, String paletteXml) {
        List<Document> files =
                inputs.stream().flatMap(input -> read(input).stream()).toList();
        SourceProgram compiled = SourceProgram.compile(files, paletteXml);
        // Most warnings can wait for wits check, but this one may mean that a number is not what its author meant.
        compiled.warnings().stream()
                .filter(problem ->
                        problem instanceof Finding finding && finding.cause() instanceof FindingCause.DecimalComma)
                .forEach(doubt -> System.getLogger("dev.wits.load").log(System.Logger.Level.WARNING, doubt.toString()));
        return compiled;
    }

    private static List<Document> read(LoadSource input) {
        Path folder = input.folder();
        if (folder != null) {
            return ProjectFiles.read(folder);
        }
        try {
            return ProjectFiles.read(input.name(), input.content().read());
        } catch (IOException e) {
            return List.of(ProjectFiles.unreadable(input.name(), e));
        }
    }

    @Override
    public LoadedProgram withScripts(Program bundle, String paletteXml) {
        return SourceProgram.of(SourceProgram.sourcesOf(bundle, paletteXml));
    }
}
