package dev.wits.debug.watch;

import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.SourceFile;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Programs;
import dev.wits.runtime.engine.Site;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One version of a game's files, as a debugger finds its way in them. */
public final class Atlas {
    private final Programs programs;
    private final NodeIndex index;
    private final Map<Element, Node> checked = new HashMap<>();

    public Atlas(Programs programs) {
        this.programs = programs;
        this.index = new NodeIndex(programs.project().files());
        programs.project()
                .definitions()
                .forEach(definition -> definition.forEach(node -> checked.put(node.element(), node)));
    }

    public Programs programs() {
        return programs;
    }

    public NodeIndex index() {
        return index;
    }

    public String keyOf(Element element) {
        return index.keyOf(element);
    }

    public List<String> callsOf(Site site) {
        return site.calls().stream().map(index::keyOf).toList();
    }

    /** Returns an element with its expressions, unless it is disabled. */
    public Optional<Node> checked(Element element) {
        return Optional.ofNullable(checked.get(element));
    }

    public Scope scopeAt(Element element) {
        return programs.project().declarations().scopeAt(element);
    }

    /** Returns the place where an agent's own behaviour begins. */
    public static Site topOf(LiveAgent agent) {
        return new Site(
                agent.program().frame().behavior().element(), agent.program().frame());
    }

    /** A machine is both a node and its own outermost state, and debuggers know it as the node. */
    public static boolean isMachine(Site state) {
        return state.element().is(Definitions.MACHINE.name());
    }

    Report.Sources sources() {
        Project project = programs.project();
        return new Report.Sources(
                project.files().stream().map(SourceFile::of).toList(), SourceFile.of(project.palette()));
    }
}
