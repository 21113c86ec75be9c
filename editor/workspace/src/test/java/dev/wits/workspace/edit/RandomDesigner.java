package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.CommentThread;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.form.TargetChoice;
import dev.wits.workspace.form.VariableEdits;
import dev.wits.workspace.machine.MachinePalette;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.machine.TransitionEdits;
import dev.wits.workspace.refactor.ClipboardWriter;
import dev.wits.workspace.refactor.Extraction;
import dev.wits.workspace.refactor.Inlining;
import dev.wits.workspace.refactor.Pastes;
import dev.wits.workspace.refactor.Removals;
import dev.wits.workspace.refactor.Renames;
import dev.wits.workspace.refactor.TypeChanges;
import dev.wits.workspace.scenario.CellRange;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.LevelEdits;
import dev.wits.workspace.scenario.LevelPlace;
import dev.wits.workspace.scenario.ScenarioEdits;
import dev.wits.workspace.scenario.ScenarioPalette;
import dev.wits.workspace.scoring.CurveEdits;
import dev.wits.workspace.scoring.CurvePreset;
import dev.wits.workspace.scoring.ScoringEdits;
import dev.wits.workspace.scoring.ScoringPalette;
import dev.wits.workspace.test.StepPalette;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Knows every kind of edit, and makes one on elements picked at random. */
final class RandomDesigner {
    private static final List<String> VALUES = List.of("1s", "a < b && 'c' == \"d\"", "é😀", "x\ny", "]]>", "{health}");
    private static final List<String> NAMES = List.of("hp", "Calm", "Far post", "naïve", "Tom's", "time", "Speed");

    private final Workspace workspace;
    private final Random random;
    private final Map<String, Runnable> kinds = new LinkedHashMap<>();

    /** Earlier edits have left nothing for this kind to work on. */
    static final class NothingToPick extends RuntimeException {}

    RandomDesigner(Workspace workspace, Random random) {
        this.workspace = workspace;
        this.random = random;
        knowTrees();
        knowValues();
        knowLayout();
        knowMachines();
        knowScoring();
        knowScenariosAndForms();
        knowRefactorings();
    }

    Map<String, Runnable> kinds() {
        return kinds;
    }

    private void know(String kind, Supplier<Edit> edit) {
        kinds.put(kind, () -> workspace.apply(edit.get()));
    }

    private void knowTrees() {
        know("add node", () -> nodes().add(entry().template(), nodes().placeAt(node())));
        know("move node", () -> nodes().move(List.of(at(node())), beside(node())));
        know("wrap node", () -> NodeEdits.wrap(at(node()), ElementTemplate.of("Repeat")));
        know("set aside", () -> nodes().setAside(List.of(at(node()))));
        know("delete node", () -> NodeEdits.delete(at(node())));
        know("add OnExit", () -> NodeEdits.addPart(at(node()), Parts.ON_EXIT));
    }

    private void knowValues() {
        know("set value", () -> ValueEdits.set(at(node()), "When", pick(VALUES)));
        know("set argument", () -> ValueEdits.setArgument(at("Action"), "Name", pick(VALUES)));
        know("add comment", () -> ValueEdits.addComment(at(node()), pick(VALUES)));
        know("edit comment", () -> ValueEdits.setComment(at("Comment"), pick(VALUES)));
        know("edit script", () -> ScriptEdits.set(at("Script"), pick(VALUES)));
        know("retype", () -> {
            Document file = pick(workspace.documents());
            return TextEdits.retype(file.name(), TextEdits.shown(file) + "\n<!-- typed -->");
        });
    }

    private void knowLayout() {
        know("place", () -> LayoutEdits.place(at("State"), random.nextInt(500), random.nextInt(500)));
        know("arrange", () -> LayoutEdits.forgetPlaces(at("Machine")));
        know("frame", () -> LayoutEdits.addFrame(List.of(at(node())), pick(VALUES)));
        know("note", () -> LayoutEdits.addNote(at(node()), 10, 20, pick(VALUES)));
    }

    private void knowMachines() {
        know("add state", () -> {
            Element machine = any("Machine");
            return StateEdits.add(
                    at(machine),
                    pick(MachinePalette.of(machine, declarations())).template());
        });
        know("nest state", () -> {
            Element machine = any("Machine");
            return StateEdits.moveInto(List.of(in(machine, "State")), in(machine, "State"));
        });
        know("set initial", () -> StateEdits.setInitial(at("State")));
        know("run in state", () -> StateEdits.run(at("State"), any("Tree").value("Name")));
        know("delete state", () -> StateEdits.delete(List.of(at("State"))));
        know("connect", () -> {
            Element machine = any("Machine");
            return TransitionEdits.connect(in(machine, "State"), in(machine, "State"));
        });
        know("retarget", () -> {
            Element machine = any("Machine");
            return TransitionEdits.retarget(in(machine, "Transition"), "", in(machine, "State"));
        });
        know("move transition", () -> {
            Element machine = any("Machine");
            return TransitionEdits.moveTo(in(machine, "Transition"), in(machine, "State"));
        });
    }

    private void knowScoring() {
        know("add option", () -> addScoring("Utility", ScoringPalette::options));
        know("add consideration", () -> addScoring("Option", ScoringPalette::considerations));
        know("add filter", () -> addScoring("Target", ScoringPalette::filters));
        know("move option", () -> {
            Element utility = any("Utility");
            return ScoringEdits.move(
                    in(utility, "Option"), new InsertionPoint(InsertionPoint.Side.BEFORE, in(utility, "Option")));
        });
        know(
                "change curve",
                () -> CurveEdits.change(
                        at("Consideration"),
                        pick(CurvePreset.ALL).curve(),
                        pick(CurvePreset.ALL).curve()));
        know("set picker", () -> ScoringEdits.setPicker(at("Target"), "WeightBasedRandom"));
        know("set source", () -> {
            Element target = any("Target");
            return ScoringEdits.setSource(
                    at(target), pick(scoring(target).sources()).template(), declarations());
        });
    }

    private Edit addScoring(String tag, Function<ScoringPalette, List<PaletteEntry>> entries) {
        Element owner = any(tag);
        ElementTemplate part =
                scoring(owner).fitted(pick(entries.apply(scoring(owner))).template(), owner);
        return ScoringEdits.add(part, new InsertionPoint(InsertionPoint.Side.INSIDE, at(owner)));
    }

    private ScoringPalette scoring(Element element) {
        return new ScoringPalette(NodeIds.definitionOf(element), declarations());
    }

    private void knowScenariosAndForms() {
        know("place entity", () -> {
            Element scenario = any("Scenario");
            return ScenarioPalette.place(
                    scenario, pick(ScenarioPalette.palette(scenario, declarations())), place(), scenario);
        });
        know("move entity", () -> ScenarioEdits.move(Map.of(at("Entity"), place())));
        know("turn entity", () -> ScenarioEdits.turn(at("Entity"), random.nextInt(360)));
        kinds.put("rename route", () -> new Renames(project()).rename(workspace, at("Marker"), pick(NAMES)));
        know(
                "paint level",
                () -> LevelEdits.paint(
                        level(), List.of(CellRange.between(place().cell(), place().cell())), random.nextBoolean()));
        know(
                "resize level",
                () -> LevelEdits.resize(level(), 4 + random.nextInt(4), 4 + random.nextInt(4), random.nextBoolean()));
        know("add variable", () -> DefinitionEdits.addVariable(at("Blackboard"), "more" + random.nextInt(99), "Int"));
        know(
                "add step",
                () -> PartEdits.add(
                        "Add step",
                        new InsertionPoint(InsertionPoint.Side.INSIDE, at("Test")),
                        pick(StepPalette.ENTRIES).template()));
        know("expect", () -> ValueEdits.setExpected(at("Expect"), "States", pick(NAMES)));
        know("reply", () -> {
            CommentThread discussion = new CommentThread(node());
            return discussion.write(discussion.comments().size(), pick(VALUES), "Design", LocalDate.EPOCH);
        });
        know("resolve", () -> pick(CommentThread.allIn(workspace.documents())).setResolved(true));
        know("describe", () -> PartEdits.setFirstComment(at("Variable"), pick(VALUES)));
        know("add parameter", () -> VariableEdits.addParameter(at("Tree"), "given" + random.nextInt(99), "Float"));
        know("add blackboard", () -> VariableEdits.addBlackboard(any("Target"), "Board" + random.nextInt(99)));
        know("choose target", () -> {
            Element option = any("Option");
            return pick(TargetChoice.allAt(option, declarations())).addTo(option, declarations());
        });
        know("replace target", () -> {
            Element target = any("Target");
            return pick(TargetChoice.allAt(target, declarations())).replace(target, declarations());
        });
        know(
                "add definition",
                () -> DefinitionEdits.add(
                        at("Tree").file(), ElementTemplate.of("Tree").with("Name", pick(NAMES))));
    }

    private String level() {
        return workspace.attach(at("Scenario").file(), RandomEditsTest.LEVEL).name();
    }

    private void knowRefactorings() {
        kinds.put("rename", () -> {
            Project before = project();
            new Renames(before).rename(workspace, at(any(Renames::isReferredTo)), pick(NAMES));
            assertThat(errorsIn(project())).as("errors after a rename").isLessThanOrEqualTo(errorsIn(before));
        });
        kinds.put("paste", () -> pastes().paste(ClipboardWriter.copy(List.of(anything())), at(anything())));
        kinds.put("duplicate", () -> pastes().duplicate(List.of(anything())));
        know("change type", () -> TypeChanges.change(at(node()), entry(), declarations()));
        know("extract", () -> new Extraction(List.of(node()), declarations()).into("Part" + random.nextInt(1000)));
        know("inline", () -> Inlining.of(at("Run"), declarations()));
        know("delete definition", () -> Removals.delete(at("Tree")));
    }

    private static long errorsIn(Project project) {
        return project.problems().stream().filter(Finding::isError).count();
    }

    private Project project() {
        return Project.check(workspace.documents(), Document.of("palette", "<Wits/>"));
    }

    private Declarations declarations() {
        return project().declarations();
    }

    private NodeEdits nodes() {
        return new NodeEdits(declarations());
    }

    private Pastes pastes() {
        return new Pastes(workspace, declarations());
    }

    private PaletteEntry entry() {
        return pick(PaletteEntry.allOf(declarations()));
    }

    private LevelPlace place() {
        return new LevelPlace(new LevelCell(random.nextInt(4), random.nextInt(4)));
    }

    private InsertionPoint beside(Element node) {
        return new InsertionPoint(
                random.nextBoolean() ? InsertionPoint.Side.BEFORE : InsertionPoint.Side.AFTER, at(node));
    }

    private Element node() {
        return any(Element::isNode);
    }

    private Element anything() {
        return any(element -> element.type().isPresent());
    }

    private Element any(String tag) {
        return any(element -> element.is(tag));
    }

    private Element any(Predicate<Element> wanted) {
        return pick(new ProjectOutline(workspace.documents())
                .definitions().stream()
                        .flatMap(RandomDesigner::within)
                        .filter(wanted)
                        .toList());
    }

    private Address in(Element owner, String tag) {
        return at(pick(within(owner).filter(element -> element.is(tag)).toList()));
    }

    private Address at(String tag) {
        return at(any(tag));
    }

    private static Address at(Element element) {
        return Address.of(element);
    }

    private static Stream<Element> within(Element element) {
        return Stream.concat(Stream.of(element), element.children().stream().flatMap(RandomDesigner::within));
    }

    private <T> T pick(List<T> options) {
        if (options.isEmpty()) {
            throw new NothingToPick();
        }
        return options.get(random.nextInt(options.size()));
    }
}
