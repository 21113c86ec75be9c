<?xml version="1.0" encoding="UTF-8"?>
<!-- A restored simulation, or agent, goes on as the saved one would have. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Work"/>
  <Blackboard Name="Board">
    <Variable Name="foe" Type="Target"/>
    <Variable Name="tally" Type="Int[]" Scope="World"/>
  </Blackboard>
  <Machine Name="Main" Blackboard="Board">
    <State Name="Busy">
      <History Name="Back"/>
      <Transition Event="break" To="Away"/>
      <State Name="First">
        <OnEnter><Set Variable="foe" Value="entity('bob')"/><Send Event="bell" After="0.3s"/></OnEnter>
        <Do><Action Type="Work"/></Do>
        <Transition On="Success" To="Second"/>
      </State>
      <State Name="Second">
        <Do>
          <Selector>
            <Once><Sequence><Set Variable="tally" Value="tally + 1"/><Wait Duration="9s"/></Sequence></Once>
            <Run Behavior="Shows" span="0s..1s" who="{foe}" list="{tally}"/>
          </Selector>
        </Do>
      </State>
    </State>
    <State Name="Away"><Transition Event="bell" To="Back"/></State>
  </Machine>
  <Tree Name="Shows">
    <Parameter Name="span" Type="Duration"/>
    <Parameter Name="who" Type="Target"/>
    <Parameter Name="list" Type="Int[]"/>
    <Log Message="{span} {who} {list} {time}"/>
  </Tree>
  <Tree Name="Waits"><Wait Duration="0.2s"/></Tree>
</Wits>
