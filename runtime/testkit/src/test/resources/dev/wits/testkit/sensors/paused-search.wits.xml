<Wits>
  <Project Palettes="None"/>
  <ActionType Name="Look"/>
  <ActionType Name="Work"/>
  <Blackboard Name="Mind"><Variable Name="looks" Type="Int"/><Variable Name="steps" Type="Int"/></Blackboard>
  <Htn Name="Ponder" Blackboard="Mind" Budget="100000">
    <Sensors><Action Type="Look"/><Set Variable="looks" Value="looks + 1"/></Sensors>
    <Method Name="Main"><Branch><Task Method="Count"/></Branch></Method>
    <Method Name="Count">
      <Branch When="steps &lt; 300"><Set Variable="steps" Value="steps + 1"/><Task Method="Count"/></Branch>
      <Branch><Action Type="Work"/></Branch>
    </Method>
  </Htn>
  <Test Name="sensors go on while a search is paused" Behavior="Ponder">
    <Mock Type="*" Returns="Running"/>
    <Answer About="KeepPlanning" Gives="false"/>
    <Tick Count="2"/>
    <Expect That="looks == 2 &amp;&amp; steps == 0" Trace="start:Look tick:Look tick:Look"/>
    <SaveAndRestore/>
    <Answer About="KeepPlanning" Gives="true"/>
    <Tick/>
    <Expect That="looks == 3 &amp;&amp; steps == 300" Trace="tick:Look start:Work tick:Work"/>
  </Test>
</Wits>
