package dev.wits.schema.check;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of tests and scenarios that the catalogue cannot state. */
public final class StepRules {
    private static final List<String> RESULTS = List.of("Success", "Failure", "Running");

    private final Declarations declarations;
    private final Findings findings;
    private final ReplayRules replays;
    private final Set<String> entities = new HashSet<>();

    private StepRules(Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
        this.replays = new ReplayRules(declarations, findings);
    }

    /** Returns the result that a word of {@code Returns} means: Success, Failure or Running. */
    public static Optional<String> result(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true" -> Optional.of("Success");
            case "false" -> Optional.of("Failure");
            default -> RESULTS.stream().filter(word::equalsIgnoreCase).findFirst();
        };
    }

    public static void check(CheckedNode definition, Declarations declarations, Findings findings) {
        StepRules rules = new StepRules(declarations, findings);
        definition.parts().forEach(rules::check);
        definition.forEach(rules::checkWhatRuns);
        definition.parts(NavmeshParts.NAVMESH).stream()
                .skip(1)
                .forEach(second -> findings.add(second.error(
                        "a scenario has one <Navmesh>; for a further size of body, put a <BodySize> in the first")));
        boolean givesValue = definition.is(Definitions.PROPERTY_TYPE) || definition.is(Definitions.FUNCTION_TYPE);
        if (givesValue && definition.text("Type").endsWith("[]")) {
            findings.add(
                    definition.error("Type", "a game's property or function cannot give a list; use another type"));
        }
        if (definition.is(Definitions.FUNCTION_TYPE)
                && declarations
                        .valueType(definition.text("Type"))
                        .filter(ValueType::isObject)
                        .isPresent()) {
            findings.add(definition.error(
                    "Type", "a game's function cannot give an object; use a property, or an action's output"));
        }
        if (definition.is(Definitions.ARCHETYPE)) {
            definition.forEach(rules::checkOwnVariable);
        }
    }

    private void checkWhatRuns(CheckedNode node) {
        String other = node.is(Definitions.ARCHETYPE) ? "Extends" : "Archetype";
        long given = Stream.of("Behavior", other).filter(node::isWritten).count();
        if (given == 0 && (node.is(Definitions.TEST) || node.is(Definitions.ARCHETYPE))) {
            findings.add(node.error(node.type() + " needs Behavior; add that, or " + other));
        } else if (given == 2 && (node.is(Definitions.TEST) || node.is(TestSteps.SCENARIO_ENTITY))) {
            findings.add(node.error("an archetype has a behaviour already; keep Behavior or Archetype"));
        }
    }

    private void checkOwnVariable(CheckedNode step) {
        if (step.values().get("Variable") instanceof Expr.Read read
                && (read.variable().home() == Variable.Home.TEAM
                        || read.variable().home() == Variable.Home.WORLD)) {
            findings.add(step.error("Variable", "every spawn would reset this shared variable; set it in a behaviour"));
        }
    }

    private void check(CheckedNode step) {
        Element element = step.element();
        if (element.is(TestSteps.SET, TestSteps.SEND, TestSteps.CANCEL, TestSteps.OUTPUT, TestSteps.ENTITY)) {
            step.forEachExpr(expr -> checkEntityName(expr, element));
        }
        replays.check(step, entities);
        if (step.is(TestSteps.MOCK)) {
            checkMock(step);
        } else if (step.is(TestSteps.EXPECT) && element.attributes().stream().allMatch(Attribute::isForeign)) {
            findings.add(element.error(
                    "this expects nothing; add Status, That, Trace, Did, States, Chosen, Option, Started or Sent"));
        } else if (step.is(TestSteps.EXPECT) && step.isWritten("Option") != step.isWritten("Score")) {
            findings.add(element.error("Option and Score go together; add the other"));
        } else if (step.is(TestSteps.ENTITY)) {
            entities.add(step.text("Name"));
        } else if (step.is(TestSteps.REGION)) {
            RegionRules.check(step, declarations.space(), findings);
        } else if (step.is(TestSteps.REMOVE)) {
            checkRemoval(step);
        } else if (step.is(TestSteps.SCENARIO_ENTITY)
                && !step.text("Name").isEmpty()
                && !entities.add(step.text("Name"))) {
            findings.add(element.error("Name", "another entity has this name; rename one of them"));
        }
    }

    /** Nothing but a test's own steps can place an entity, so any other name would quietly give null. */
    private void checkEntityName(Expr expr, Element step) {
        if (expr instanceof Expr.Apply call
                && call.operation() == Operation.ENTITY
                && call.operands().get(0) instanceof Expr.Constant constant
                && constant.value() instanceof String name
                && !name.equals("self")
                && !entities.contains(name)) {
            findings.add(step.location(), unplaced(name, entities));
        }
    }

    static BadValue unplaced(String name, Set<String> entities) {
        return BadValue.missing(0, "entity", name, entities, "place it with <Entity> first");
    }

    private void checkRemoval(CheckedNode step) {
        String name = step.text("Entity");
        if (!name.isEmpty() && !name.equals("self") && !entities.remove(name)) {
            findings.add(step.element().locationOf("Entity"), unplaced(name, entities));
        }
    }

    private void checkMock(CheckedNode mock) {
        String name = mock.text("Type");
        Optional<TypeDeclaration> action = declarations.type(Namespace.ACTION, name);
        Optional<TypeDeclaration> condition =
                declarations.type(Namespace.CONDITION, name).or(() -> declarations.type(Namespace.FUNCTION, name));
        boolean isControl = declarations.type(Namespace.CONTROL, name).isPresent();
        if (!isControl && mock.flag("TickChildren")) {
            findings.add(mock.element()
                    .error("TickChildren", "only a control has children; name one in Type, or remove this"));
        }
        if (action.isEmpty() && condition.isEmpty() && !isControl && !name.isEmpty() && !name.equals("*")) {
            List<String> known = new ArrayList<>(declarations.names(Namespace.ACTION));
            known.addAll(declarations.names(Namespace.CONDITION));
            known.addAll(declarations.names(Namespace.CONTROL));
            findings.add(
                    mock.element().locationOf("Type"),
                    BadValue.missing(
                            0, "action, condition or control type", name, known, "declare it, or check its name"));
        }
        Location location = mock.element().locationOf("Returns");
        List<String> words = NameLists.words(mock.text("Returns"));
        if (words.isEmpty()) {
            findings.add(location.error("Returns is empty; write Success, Failure or Running"));
        }
        boolean instant = action.map(TypeDeclaration::isInstant).orElse(condition.isPresent());
        for (String word : words) {
            String result = result(word).orElse("");
            if (result.isEmpty()) {
                String remedy = Spelling.advice(word, RESULTS, "write Success, Failure or Running");
                findings.add(location.error(Spelling.quote(word) + " is not a result; " + remedy)
                        .because(FindingCause.misspelt(word, RESULTS)));
            } else if (instant && result.equals("Running")) {
                findings.add(location.error(name + " is instant, so it cannot be Running; write Success or Failure"));
            }
        }
    }
}
