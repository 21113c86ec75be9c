package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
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

    /** Returns every place where the game has an element or, for an {@code Include}, the members that it brings there. */
    public List<CompiledNode> find(String key) {
        Element element = index.find(key).orElse(null);
        if (element == null || !element.has(Trait.INCLUDES)) {
            return element == null ? List.of() : compilation.compiled(element);
        }
        Element holder = element.parent().orElseThrow();
        return index.sets().possibleMembersOf(element).stream()
                .filter(unused -> !element.isDisabled())
                .flatMap(member -> compilation.compiled(member).stream())
                .filter(node -> {
                    Element owner = elementOf(node.parent().orElseThrow());
                    return owner.equals(holder)
                            || (holder.has(Trait.SET) && index.sets().mayInclude(owner, holder));
                })
                .toList();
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

    /** A member of a set sees the variables of the definition that it has been included in. */
    public Scope scopeAt(CompiledNode node) {
        return compilation.project().declarations().scopeAt(elementOf(node.definition()));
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
