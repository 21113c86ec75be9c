package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallTest {
    @Test
    void anArgumentIsEvaluatedWheneverItIsRead() {
        Rig rig = Rig.of("<Run Behavior='Show' Amount='{n * 2}'/>", Rig.tree("Show", """
                <Parameter Name="amount" Type="Float"/>
                <Parameter Name="unit" Type="String" Default="m"/>
                <Repeat><Log Message="{amount}{unit}"/></Repeat>"""));

        assertThat(rig.n(1).tick() + " " + rig.n(4).tick()).isEqualTo("2.0m 8.0m");
    }

    @Test
    void anOutParameterWritesTheCallersVariableThroughEveryLevel() {
        String out = "<Parameter Name='result' Type='Int' Direction='InOut'/>";
        Rig rig = Rig.of(
                "<Sequence><Run Behavior='Middle' result='{n}'/><Run Behavior='Middle'/><Log Message='{n}'/></Sequence>",
                Rig.tree("Middle", out + "<Run Behavior='Inner' result='{result}'/>")
                        + Rig.tree("Inner", out + "<Set Variable='result' Value='result + 1'/>"));

        assertThat(rig.ticks(2)).containsExactly("1", "2");
    }

    @Test
    void aBehavioursOwnVariablesLastAtEachCallSite() {
        Rig rig = Rig.of(
                "<Sequence><Run Behavior='Count'/><Run Behavior='Count' When='flag'/></Sequence>",
                Rig.tree("Count", """
                        <Variable Name="times" Type="Int" Default="10"/>
                        <Sequence><Set Variable="times" Value="times + 1"/><Log Message="{times}"/></Sequence>"""));

        assertThat(rig.tick()).isEqualTo("11");
        assertThat(rig.flag(true).tick()).isEqualTo("12 11");
    }

    @Test
    void aParameterWhoseNameClashesIsGivenAsAnArgumentElement() {
        Rig rig = Rig.of(
                "<Run Behavior='Say' Name='label'><Argument Name='name'>{'ann' + n}</Argument></Run>",
                Rig.tree("Say", "<Parameter Name='name' Type='String'/><Log Message='{name}'/>"));

        assertThat(rig.tick()).isEqualTo("ann0");
    }

    @Test
    void behavioursWithDifferentBlackboardsShareVariablesOfOneName() {
        Rig rig = Rig.of("<Sequence><Set Variable='n' Value='7'/><Run Behavior='Other'/></Sequence>", """
                <Blackboard Name="Small"><Variable Name="n" Type="Int"/><Variable Name="m" Type="Int" Default="1"/></Blackboard>
                <Blackboard Name="Large" Extends="Small"><Variable Name="m" Type="Int" Default="2"/></Blackboard>
                <Tree Name="Other" Blackboard="Large"><Log Message="{n} {m}"/></Tree>""");

        assertThat(rig.tick()).isEqualTo("7 2");
    }

    @Test
    void aVariableCanChooseTheBehaviourToRun() {
        Rig rig = Rig.of("""
                <Variable Name="job" Type="Behavior" Default="Cook"/>
                <Sequence><Run Behavior="{job}"/><Set Variable="job" Value="flag ? null : 'Clean'"/></Sequence>""", Rig.tree("Cook", "<Log Message='cook'/>") + Rig.tree("Clean", "<Log Message='clean'/>"));

        assertThat(rig.ticks(2)).containsExactly("cook", "clean");
        assertThat(rig.flag(true).results(2)).isEqualTo("SF");
        assertThat(rig.faults).singleElement().asString().contains("Behavior is null");
    }

    @Test
    void aListCanHoldTheBehavioursToRun() {
        Rig rig = Rig.of(
                "<Variable Name='jobs' Type='Behavior[]' Default='Cook, Clean'/><Run Behavior='{jobs[n]}'/>",
                Rig.tree("Cook", "<Log Message='cook'/>") + Rig.tree("Clean", "<Log Message='clean'/>"));

        assertThat(rig.tick() + " " + rig.n(1).tick()).isEqualTo("cook clean");
    }

    @Test
    void aBehaviourThatChoosesItselfFailsInsteadOfRecursing() {
        Rig rig = Rig.of("<Variable Name='job' Type='Behavior' Default='Main'/><Run Behavior='{job}'/>");

        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults)
                .singleElement()
                .asString()
                .contains("Main cannot be run here: this Run is already running it");
    }

    @Test
    void callsNestedToTheLimitRun() {
        String chain = IntStream.range(1, 256)
                .mapToObj(i ->
                        Rig.tree("T" + i, "<Sequence><Invert><Run Behavior='T" + (i + 1) + "'/></Invert></Sequence>"))
                .collect(Collectors.joining());
        Rig rig = Rig.of("<Run Behavior='T1'/>", chain + Rig.tree("T256", "<Action Type='A'/>"));

        assertThat(rig.tick()).isEqualTo("start:A");
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void anArgumentThatDoublesAtEachCallIsRefused() {
        String parameter = "<Parameter Name='p' Type='Int'/>";
        String chain = IntStream.range(0, 60)
                .mapToObj(i -> Rig.tree("T" + i, parameter + "<Run Behavior='T" + (i + 1) + "' p='{p + p}'/>"))
                .collect(Collectors.joining());

        assertThatThrownBy(() ->
                        Rig.of("<Run Behavior='T0'/>", chain + Rig.tree("T60", parameter + "<Log Message='{p}'/>")))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("more than 1,000,000 parts");
    }
}
