package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.BreakpointSpec;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanDebuggingTest extends RemoteGameTestBase {
    private static final String HTN = """
            <Htn Name="Main" Blackboard="Mind" Replan="0s">
              <Variable Name="k" Type="Int"/>
              <Method Id="root" Name="Root">
                <Branch Id="flee" Name="Flee" When="health &lt; 30"><Wait Name="Run" Duration="9s"/></Branch>
                <Branch Id="dare" Name="Dare">
                  <Set Variable="health" Value="5"/><Condition Id="fit" That="health > 50"/>
                </Branch>
                <Branch Id="work" Name="Work" When="health > 0 &amp;&amp; !alert">
                  <Set Variable="k" Value="7"/>
                  <Wait Id="dig" Name="Dig" Duration="{k}"/><Wait Id="rest" Name="Rest" Duration="1s"/>
                </Branch>
              </Method>
            </Htn>""";

    @Test
    void itShowsThePlanAndWhyEachBranchWasRejected() throws Exception {
        attachAtStart(HTN);
        debugger.tick(2);
        assertThat(debugger.why("Main").text()).endsWith("Its plan is: Dig, Rest.");
        assertThat(debugger.why("Main#flee").text())
                .startsWith("Flee was rejected in the search at tick 2. `health < 30` was false: health was 100");
        assertThat(debugger.why("Main#dare").text())
                .endsWith("`health > 50` was false: health was 5, as the plan so far would have it.");
        assertThat(debugger.why("Main#dare").culprit()).isEqualTo("Main#fit");
        assertThat(debugger.why("Main#rest").text()).isEqualTo("Rest is in the plan, and waits for Dig.");
        assertThat(debugger.evaluate("health").toString()).contains("100");

        debugger.set("alert", "true");
        debugger.tick(1);
        assertThat(debugger.why("Main").text())
                .contains("It has no plan. No branch of Root would work.", "Work was rejected: `alert` was true");
    }

    @Test
    void aBreakpointStopsWhereThePlanEntersABranchAndAtAStep() throws Exception {
        attachAtStart(HTN);
        debugger.breakOn(BreakpointSpec.at("Main#work"), BreakpointSpec.at("Main#dig"));
        assertThat(List.of(debugger.goOn().node(), debugger.goOn().node())).containsExactly("Main#work", "Main#dig");
    }

    @Test
    void forGoapItSaysWhyGoalsAndStepsWerePassedOver() throws Exception {
        attachAtStart("""
                <Goap Name="Main" Blackboard="Mind">
                  <Goal Id="well" Name="Well" That="health > 50" Relevance="3"/>
                  <Goal Id="alert" Name="Alert" That="alert"/>
                  <Step Id="heal" Name="Heal" When="health &lt; 0"><Effects><Set Variable="health" Value="100"/></Effects></Step>
                  <Step Id="doze" Name="Doze" Cost="9"><Effects><Set Variable="alert" Value="true"/></Effects></Step>
                  <Step Name="Wake"><Wait Duration="9s"/><Effects><Set Variable="alert" Value="true"/></Effects></Step>
                </Goap>""");
        debugger.tick(1);
        assertThat(debugger.why("Main#well").text()).endsWith("Well is met already.");
        assertThat(debugger.why("Main#alert").text()).isEqualTo("Alert is in the plan, and is under way.");
        assertThat(debugger.why("Main#heal").text())
                .endsWith("The guard of Heal was false wherever the search got to.");
        assertThat(debugger.why("Main#doze").text()).contains("the cheapest");
    }

    @Test
    void aGoalOutOfReachNamesWhatNoEffectSets() throws Exception {
        attachAtStart("""
                <Goap Name="Main" Blackboard="Mind">
                  <Goal Name="Fit" That="alert &amp;&amp; health > 200"/>
                  <Step Name="Wake"><Effects><Set Variable="alert" Value="true"/></Effects></Step>
                </Goap>""");
        debugger.tick(1);

        assertThat(debugger.why("Main").text())
                .endsWith("It has no plan. No steps lead to Fit. No step's effects set `health`.");
    }
}
