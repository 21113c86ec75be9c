package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.SourceFile;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;

/** One version of a game's files, as a debugger finds its way in them. */
public record SourceMap(LinkedBehaviors programs, Compilation compilation, NodeIndex index) {

    static SourceMap of(LinkedBehaviors programs) {
        Compilation compilation = SourceProgram.sourcesOf(programs);
        return new SourceMap(
                programs, compilation, new NodeIndex(compilation.project().files()));
    }

    public String keyOf(CompiledNode node) {
        return index.keyOf(elementOf(node));
    }

    public List<String> callsOf(NodeSite site) {
        return site.calls().stream().map(this::keyOf).toList();
    }

    /** Tells whether the files have an element with a key, even one that is disabled. */
    public boolean has(String key) {
        return index.find(key).isPresent();
    }

    public Optional<CompiledNode> find(String key) {
        return index.find(key).flatMap(compilation::compiled);
    }

    /** Returns what people call a node, also one that has no name. */
    public String label(CompiledNode node) {
        return NodeIndex.label(elementOf(node));
    }

    /** Returns a node as it was written. */
    public Element elementOf(CompiledNode node) {
        return compilation.elementOf(node);
    }

    /** Returns a node with only the settings that were written, whose expressions know their text. */
    public CheckedNode checked(CompiledNode node) {
        return compilation.checked(node);
    }

    public Scope scopeAt(CompiledNode node) {
        return compilation.project().declarations().scopeAt(elementOf(node));
    }

    /** A machine is both a node and its own outermost state, and debuggers know it as the node. */
    public static boolean isMachine(NodeSite state) {
        return state.node().is(Definitions.MACHINE);
    }

    Report.Sources sources() {
        Project project = compilation.project();
        return new Report.Sources(
                project.files().stream().map(SourceFile::of).toList(), SourceFile.of(project.palette()));
    }
}
