import { Box } from '@mui/material';
import { Section } from '@/shared/ui/Section';

const PROCESS = [
  '下单员创建订单，上传下料单和销售单',
  '技术员技术审核，上传技术下料单',
  '管理员下单审核；任一审核被拒绝，创建人或接手的同事可修改后重新提交',
  '技术员上传生产面单',
  '生产管理员开始生产，分批入库',
  '下单员分批出库，财务或管理员审批',
  '全部出库后，下单员确认出库完成',
];

export const ProcessDescription = () => (
  <Section title="流程说明">
    <Box
      component="ol"
      sx={{ m: 0, pl: 2.5, fontSize: 13, lineHeight: 1.8, color: 'text.secondary' }}
    >
      {PROCESS.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </Box>
  </Section>
);
