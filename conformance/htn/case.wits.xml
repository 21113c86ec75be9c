<?xml version="1.0" encoding="UTF-8"?>
<!-- An HTN planner: backtracking, any order, a failed step, replanning and its budget. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Buy"><Parameter Name="Item" Type="String"/></ActionType>
  <FactType Name="sold"><Parameter Name="item" Type="String"/></FactType>
  <Blackboard Name="Board">
    <Variable Name="flag" Type="Bool"/>
    <Variable Name="n" Type="Int"/>
  </Blackboard>
  <Htn Name="Shops" Blackboard="Board">
    <Variable Name="want" Type="String"/>
    <Method Name="Errands">
      <Branch>
        <AddFact Fact="sold" item="nails"/>
        <AddFact Fact="sold" item="milk"/>
        <AnyOrder>
          <Task Method="Get"><Set Variable="want" Value="'bread'"/></Task>
          <Task Method="Earn"/>
        </AnyOrder>
        <FindFact Fact="sold" itemInto="{want}"/>
        <Condition That="want != 'nails'"/>
        <Task Method="Get"/>
      </Branch>
    </Method>
    <Method Name="Get">
      <Branch When="n > 0"><Action Type="Buy" Item="{want}"/><Set Variable="n" Value="n - 1"/></Branch>
    </Method>
    <Method Name="Earn">
      <Branch><Log Message="earn"/><Set Variable="n" Value="2"/></Branch>
    </Method>
  </Htn>
  <Htn Name="Recovers" Rest="1s">
    <Method Name="Eat">
      <Branch><Action Type="Buy" Item="cake"/></Branch>
      <Branch><Log Message="go hungry"/></Branch>
    </Method>
  </Htn>
  <Htn Name="Replans" Blackboard="Board" Replan="0.1s">
    <Method Name="Live">
      <Branch When="n == 2"><Log Message="urgent"/></Branch>
      <Branch><Continue/></Branch>
      <Branch When="n == 1"><Log Message="never"/></Branch>
      <Branch><Wait Duration="9s"/></Branch>
    </Method>
  </Htn>
  <Htn Name="Recurs" Budget="5">
    <Method Name="Again"><Branch><Task Method="Again"/></Branch></Method>
  </Htn>
</Wits>
