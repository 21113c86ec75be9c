package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.Fragment;
import dev.wits.workspace.edit.Ids;
import dev.wits.workspace.edit.Splices;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.edit.Whitespace;
import dev.wits.workspace.edit.XmlStyle;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.names.MentionFinder;
import dev.wits.workspace.names.NameMention;
import dev.wits.workspace.names.NameRules;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.names.SymbolKind;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Moves nodes into a tree of their own, and runs that in their place. The behaviour's own variables and parameters that
 * they use become the new tree's parameters.
 */
public final class Extraction {
    /** What a parent reads from its child, and so must stay where the node was. */
    private static final List<String> GUARDS = List.of("When", "While");

    private final List<Element> nodes;
    private final Element first;
    private final Element parent;
    private final Declarations declarations;
    private final List<Attribute> staying;
    private final Map<String, ElementTemplate> parameters = new LinkedHashMap<>();

    /**
     * The nodes are in the file's order.
     *
     * @throws EditRefused if they would not mean the same in a tree of their own
     */
    public Extraction(List<Element> nodes, Declarations declarations) {
        this.nodes = List.copyOf(nodes);
        this.first = nodes.get(0);
        this.parent = ElementQueries.parentOf(first);
        this.declarations = declarations;
        this.staying = nodes.size() > 1
                ? List.of()
                : first.attributes().stream().filter(this::stays).toList();
        requireOneStretch();
        findParameters();
    }

    /** Returns a sentence on why a new tree cannot have a name, or "" if it can. */
    public static String objection(String name, ProjectOutline outline) {
        Element tree = ElementTemplate.of(Definitions.TREE).asDefinition();
        return NameRules.spelling(new Symbol(name, List.of(tree)), name)
                .or(() -> NameRules.clash(tree, name, outline.definitions()))
                .orElse("");
    }

    private boolean stays(Attribute attribute) {
        return attribute.is("Disabled")
                || AttributeType.find(first.attributesFromParent(), attribute.name())
                        .isPresent()
                || (GUARDS.stream().anyMatch(attribute::is) && !first.is(TreeNodes.BREAKPOINT));
    }

    private void requireOneStretch() {
        if (nodes.size() == 1) {
            return;
        }
        boolean inOrder = parent.has(Trait.IN_ORDER) && !parent.flag("Shuffle");
        if (!inOrder || Collections.indexOfSubList(parent.nodes(), nodes) < 0) {
            throw new EditRefused("Only neighbours in a sequence or a selector mean the same in a tree of their own."
                    + " Select one node, or wrap these first.");
        }
    }

    private void findParameters() {
        Map<String, Variable> variables = declarations.scopeAt(first).variables();
        List<NameMention> names = nodes.stream()
                .flatMap(node -> MentionFinder.within(node, declarations).stream())
                .filter(mention -> mention.kind() == SymbolKind.VARIABLE && !mention.doubtful())
                .filter(mention ->
                        mention.passage().attribute().filter(staying::contains).isEmpty())
                .toList();
        for (NameMention mention : names) {
            Variable variable = variables.get(mention.name());
            if (variable != null
                    && (variable.home() == Variable.Home.LOCAL
                            || variable.home().isParameter())) {
                ElementTemplate parameter =
                        parameters.getOrDefault(mention.name(), parameter(mention.name(), variable.type()));
                boolean written = variable.home() != Variable.Home.IN_PARAMETER && mayWrite(mention);
                parameters.put(mention.name(), written ? parameter.with("Direction", "InOut") : parameter);
            }
        }
        if (!variables.containsKey("candidate")) {
            passCandidate(names.stream()
                    .filter(mention -> mention.name().equals("candidate"))
                    .toList());
        }
        Set<String> inAnyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        if (!parameters.keySet().stream().allMatch(inAnyCase::add)) {
            throw new EditRefused(
                    "It uses variables whose names differ only in their capitals, which parameters cannot. Rename one first.");
        }
    }

    /** An option's candidate is not seen through a {@code Run}, so it is passed under its own name. */
    private void passCandidate(List<NameMention> uses) {
        Optional<Element> outer = CandidateScope.ownerAt(first);
        long fromOutside = uses.stream()
                .filter(use -> CandidateScope.ownerAt(use.element()).equals(outer))
                .count();
        if (fromOutside > 0 && fromOutside < uses.size()) {
            throw new EditRefused(
                    "It uses both its option's candidate and a picker's, and a tree of its own could not tell them apart.");
        }
        if (fromOutside > 0) {
            parameters.put("candidate", parameter("candidate", ValueType.TARGET));
        }
    }

    private static ElementTemplate parameter(String name, ValueType type) {
        return ElementTemplate.of(Parts.PARAMETER).with("Name", name).with("Type", type.name());
    }

    private boolean mayWrite(NameMention mention) {
        if (mention.syntax() == NameMention.Syntax.SCRIPT) {
            return true;
        }
        Element element = mention.element();
        Element owner = element.is(Parts.ARGUMENT) ? ElementQueries.parentOf(element) : element;
        String setting = mention.passage().attribute().map(Attribute::name).orElse(element.value("Name"));
        return owner.type().stream()
                .flatMap(type ->
                        Stream.concat(type.attributes().stream(), declarations.parametersOf(owner, type).stream()))
                .filter(described -> described.name().equalsIgnoreCase(setting))
                .anyMatch(described -> described.form().isWrittenTo());
    }

    /** Returns the edit, which points at the new {@code Run}. The tree goes after the definition that the nodes leave. */
    public Edit into(String name) {
        Address run = Address.of(first);
        Edit edit = Edit.of("Extract " + name, run, (document, unused) -> replaceByRun(addTree(document, name), name));
        for (Map.Entry<String, ElementTemplate> parameter : parameters.entrySet()) {
            String variable = parameter.getKey();
            boolean isWritten = parameter.getValue().attributes().containsKey("Direction");
            edit = edit.then(
                    unused -> ValueEdits.setArgument(run, variable, isWritten ? variable : "{" + variable + "}"));
        }
        return edit;
    }

    private Document addTree(Document document, String name) {
        Element definition = NodeIds.definitionOf(first);
        XmlStyle style = XmlStyle.around(document, definition);
        ElementTemplate tree = ElementTemplate.of(Definitions.TREE)
                .with("Name", name)
                .with("Blackboard", definition.value("Blackboard"))
                .holding(parameters.values().toArray(ElementTemplate[]::new));
        Edit.Result result = Splices.after(document, definition, Fragment.of(tree, style));
        if (nodes.size() > 1) {
            ElementTemplate group = ElementTemplate.of(parent.type().orElseThrow())
                    .with("Reactive", parent.value("Reactive"))
                    .with("Memory", parent.value("Memory"));
            result =
                    Splices.inside(result.document(), result.element(), Fragment.of(Ids.given(group, document), style));
        }
        Address holder = result.focus();
        for (Element node : nodes) {
            Element moved =
                    Patch.apply(node, staying.stream().map(Patch::removing).toList());
            result = Splices.inside(result.document(), Edit.locate(holder, result.document()), Fragment.of(moved));
        }
        return result.document();
    }

    private Edit.Result replaceByRun(Document document, String name) {
        Document shorter = document;
        for (int i = nodes.size() - 1; i > 0; i--) {
            Element node = Edit.locate(Address.of(nodes.get(i)), shorter);
            shorter = Splices.cut(shorter, node);
        }
        ElementTemplate run = ElementTemplate.of(TreeNodes.RUN).with("Behavior", name);
        for (Attribute attribute : staying) {
            run = run.with(attribute.name(), attribute.value());
        }
        Element node = Edit.locate(Address.of(first), shorter);
        int start = Whitespace.startWithRemarks(node);
        String xml = Fragment.of(Ids.given(run, shorter), XmlStyle.around(shorter, node))
                .write(XmlStyle.indentOf(node));
        return new Edit.Result(shorter.replace(start, Whitespace.endWithRemark(node), xml), start);
    }
}
