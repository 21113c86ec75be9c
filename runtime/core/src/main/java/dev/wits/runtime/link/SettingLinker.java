package dev.wits.runtime.link;

import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.scoring.Setting;
import dev.wits.runtime.scoring.Targets;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.ScoringParts;
import dev.wits.schema.catalogue.Variant;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Links a consideration, filter, target or option. */
final class SettingLinker implements Setting {
    private final ProgramLinker program;
    private final Declarations declarations;
    private final Node source;
    private final Site site;
    private final Keeper keeper;
    private final ExpressionLinker expressions;

    SettingLinker(ProgramLinker program, Node source, Frame frame, Keeper owner) {
        this.keeper = owner.of(source.element());
        this.program = program;
        this.declarations = program.library.project().declarations();
        this.source = source;
        this.site = new Site(source.element(), frame);
        this.expressions = program.library.expressions(site);
    }

    @Override
    public Node source() {
        return source;
    }

    @Override
    public Site site() {
        return site;
    }

    @Override
    public Keeper keeper() {
        return keeper;
    }

    private Optional<Expr> find(String attribute) {
        return source.find(attribute).or(() -> variant().flatMap(variant -> source.findArgument(variant, attribute)));
    }

    private Optional<Variant> variant() {
        return declarations.variantNamedBy(source.element(), source.type());
    }

    @Override
    public Value value(String attribute) {
        return expressions.link(find(attribute).orElseThrow());
    }

    @Override
    public String word(String attribute) {
        return find(attribute).map(Node::textOf).orElse("");
    }

    @Override
    public boolean has(String attribute) {
        return source.values().containsKey(attribute) || source.arguments().containsKey(attribute);
    }

    @Override
    public String builtIn() {
        return variant().map(Variant::name).orElse("");
    }

    @Override
    public List<Setting> parts(ElementType type) {
        return source.parts(type).stream()
                .<Setting>map(part -> new SettingLinker(program, part, site.frame(), keeper))
                .toList();
    }

    @Override
    public Setting referenced(String attribute) {
        Node named = program.library.body(word(attribute));
        Behavior scope = declarations.behaviorAround(named.element()).orElseThrow();
        return new SettingLinker(
                program, named, program.frame(scope, site, Map.of(), null), program.keeper(site, named.element()));
    }

    @Override
    public Optional<Value> candidate() {
        return site.candidate();
    }

    @Override
    public Cell ownCandidate() {
        return site.frame().candidates().apply(source.element());
    }

    @Override
    public BodyReader property(String name) {
        return program.library.bindings.property(name);
    }

    @Override
    public FloatValue gameConsideration() {
        return fromGame(program.library.bindings::consideration);
    }

    @Override
    public BoolValue gameFilter() {
        return fromGame(program.library.bindings::filter);
    }

    @Override
    public TargetValue gameTarget() {
        return fromGame(program.library.bindings::target);
    }

    private <T> T fromGame(Function<NodeSetup, T> factory) {
        Declared type =
                declarations.typeNamedBy(source.element(), source.type()).orElseThrow();
        Map<String, Value> arguments = new LinkedHashMap<>();
        type.parameters()
                .forEach(parameter -> arguments.put(
                        parameter.name(), expressions.link(source.argumentFor(parameter), parameter.type())));
        Optional<Value> subject = part(ScoringParts.TARGET).map(Targets::of).or(this::candidate);
        return program.fromGame(
                source.element(), new NodeSetup(type.name(), arguments, keeper()).about(subject), factory);
    }
}
