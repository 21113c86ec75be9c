package dev.wits.testkit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.text.Markup;
import dev.wits.runtime.Fault;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.observe.PlannerView;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.Problem;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.compiler.ProgramCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The plan for a state that a designer supposes. It is made by the real planner, in a test that is written for the purpose.
 *
 * @param rejected why each part was passed over
 * @param troubles what kept it from planning, or went wrong meanwhile
 */
public record PlanPreview(List<Line> lines, Map<Element, String> rejected, List<String> troubles) {
    private static final String FILE = "what if";

    /** A {@link PlannerView.Line}, with the element that it is about. */
    public record Line(Element element, int depth, PlannerView.Kind kind, String values) {}

    /**
     * Plans once.
     *
     * @param test one whose steps, up to its first tick, set the scene
     * @param values an expression for each variable that is to be set after that
     */
    public static PlanPreview of(Project project, String planner, Optional<Element> test, Map<String, String> values) {
        if (project.hasErrors()) {
            return failed(List.of("Mend the project's errors to see a plan."));
        }
        List<Document> files = new ArrayList<>(project.files());
        files.add(Document.of(FILE, textOf(planner, test, values)));
        Project supposed = Project.check(files, project.palette());
        try {
            if (supposed.hasErrors()) {
                throw new LoadException(supposed.problems());
            }
            List<CheckedNode> tests = supposed.definitions(Definitions.TEST);
            SourceProgram program = SourceProgram.of(ProgramCompiler.forTests(supposed));
            Linker linker = new Linker(program, new MockBindings());
            TestRun run = new TestRun(program, linker, tests.get(tests.size() - 1), new Coverage(supposed));
            Stream<String> obstacle = run.verdict().failure().map(Problem::message).stream();
            Compilation sources = program.compilation();
            List<Line> lines = run.plans.lines().stream()
                    .map(line -> new Line(sources.elementOf(line.node()), line.depth(), line.kind(), line.values()))
                    .toList();
            Stream<String> faults = run.faults.stream().map(Fault::message);
            return new PlanPreview(
                    lines, run.plans.rejected(), Stream.concat(obstacle, faults).toList());
        } catch (LoadException refused) {
            return failed(refused.problems().stream()
                    .filter(Problem::isError)
                    .map(Problem::message)
                    .toList());
        }
    }

    private static PlanPreview failed(List<String> troubles) {
        return new PlanPreview(List.of(), Map.of(), troubles);
    }

    private static String textOf(String planner, Optional<Element> test, Map<String, String> values) {
        StringBuilder text =
                new StringBuilder("<Wits><Test Name=\"(what if)\" Behavior=\"" + Markup.attribute(planner, '"') + "\"");
        test.stream()
                .flatMap(scene -> scene.attributes().stream())
                .filter(attribute -> !attribute.isForeign()
                        && Stream.of("Name", "Id", "Behavior").noneMatch(attribute.name()::equalsIgnoreCase))
                .forEach(attribute ->
                        text.append(" " + attribute.name() + "=\"" + Markup.attribute(attribute.value(), '"') + "\""));
        text.append("><Mock Type=\"*\" Returns=\"Running\"/>");
        test.stream()
                .flatMap(scene -> scene.children().stream())
                .takeWhile(step -> !step.is(
                        TestSteps.TICK,
                        TestSteps.ADVANCE,
                        TestSteps.EXPECT,
                        TestSteps.EXPECT_DECISION,
                        TestSteps.SAVE_AND_RESTORE))
                .forEach(step -> text.append(step.xml()));
        values.forEach((name, value) -> text.append("<Set Variable=\"" + Markup.attribute(name, '"') + "\" Value=\""
                + Markup.attribute(value, '"') + "\"/>"));
        return text + "<Tick/></Test></Wits>";
    }
}
