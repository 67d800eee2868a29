import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Vietnamese',
  remove: `bài bông bản bộ cao cha cây cơ căn dạ lớn nhà nóc quyết quả răng sạch số thanh thuần toà tấn ý năm ngày
    tháng người nhận chính chuyện điều nền ngọt pho tanh tấm xuống`,
  add: `chúng ta tất nhằm đấy kia mọi mấy vài hai ba khá lắm chẳng đừng hãy hết đâu dù nhờ khoảng gồm không_thể
    chúng_tôi ngày_càng ngoài_ra vì_vậy thỉnh_thoảng có_thể mặc_dù toàn_bộ tuy_nhiên hầu_hết thế_là bao_nhiêu bấy_giờ
    nhất_định vậy_là tức_là người_ta nói_chung ngược_lại thế_nào nhất_là bây_giờ hầu_như làm_sao bao_giờ vậy_mà
    đồng_thời tất_cả vô_cùng giờ_đây ít_nhất hết_sức thế_nhưng mặt_khác một_số lập_tức thậm_chí lần_lượt vô_số
    chúng_ta hàng_loạt có_lẽ bất_cứ bất_kỳ không_chỉ hình_như ngay_lập_tức cho_dù đa_số đối_với thật_ra một_vài do_vậy
    kể_cả dường_như có_vẻ chưa_thể hơn_nữa như_vậy vì_sao tại_sao hay_là ra_sao dù_sao như_thế_nào nếu_như thì_ra
    do_đó bởi_vì bởi_vậy vì_thế cho_nên cho_biết bao_gồm hiện_nay hiện_tại hôm_nay hôm_qua trước_đây sau_đó trong_đó
    thông_qua liên_quan trở_thành trở_nên chủ_yếu hoàn_toàn thường_xuyên tiếp_tục chẳng_hạn ví_dụ cuối_cùng đầu_tiên
    bên_cạnh xung_quanh tương_tự khác_nhau thực_sự gần_đây`,
  // Everyday words that the treebank's news lacks. Most hold a syllable that is a stop word by itself.
  compounds: `từ_điển từ_vựng từ_ngữ từ_khóa từ_thiện từ_trường danh_từ động_từ tính_từ điện_từ tiếng_anh anh_hùng
    anh_đào ba_lan ba_lô bác_sĩ bạn_đọc bằng_chứng bằng_cấp đồng_bằng cân_bằng công_bằng mặt_bằng thiết_bị trang_bị
    bức_xạ bức_tranh chỉ_số chỉ_tiêu chỉ_thị địa_chỉ chứng_chỉ tín_chỉ con_người con_số cô_giáo cô_dâu cung_cầu
    yêu_cầu nhu_cầu cần_thơ cần_cẩu tự_do lý_do tư_duy duy_trì dữ_liệu trẻ_em dòng_họ câu_hỏi không_khí không_gian
    không_quân hàng_không chân_không khoảng_cách việc_làm công_việc đổi_mới năm_mới ngôi_sao nước_ngoài
    tiếng_nói nhà_ở chỗ_ở nơi_ở quá_trình quá_khứ sự_kiện sự_cố sự_nghiệp sự_thật nhân_sự quân_sự hình_sự dân_sự
    thời_sự phóng_sự thế_giới thế_kỷ thế_hệ lợi_thế xu_thế vị_thế thường_trú môi_trường tồn_tại so_sánh châu_á
    đông_nam_á đầu_vào đầu_ra thẻ_nhớ bộ_nhớ vấn_đề chủ_đề đề_tài quần_chúng công_chúng chú_thích ghi_chú
    thư_viện học_sinh sinh_viên giáo_viên giảng_viên tiểu_học trung_học đại_học trường_học học_phí học_bổng
    bài_giảng sách_giáo_khoa biên_soạn xuất_bản nhà_xuất_bản minh_họa tác_giả tác_phẩm văn_học tiểu_thuyết âm_nhạc
    điện_ảnh hội_họa bảo_tàng di_sản di_tích lễ_hội ẩm_thực du_khách khách_sạn nhà_hàng sân_bay đường_sắt cao_tốc
    xe_buýt xe_điện ô_tô hạ_tầng đô_thị bất_động_sản căn_hộ chung_cư lãi_suất lạm_phát tỷ_giá cổ_phiếu trái_phiếu
    chứng_khoán tín_dụng doanh_thu lợi_nhuận ngân_sách xuất_khẩu nhập_khẩu tăng_trưởng khởi_nghiệp thương_hiệu
    tiêu_dùng bảo_hiểm máy_tính phần_mềm phần_cứng ứng_dụng thuật_toán trí_tuệ nhân_tạo điện_tử điện_thoại
    viễn_thông bảo_mật máy_chủ hệ_điều_hành lập_trình năng_lượng mặt_trời trái_đất vũ_trụ hành_tinh khí_hậu biến_đổi
    ô_nhiễm rác_thải khí_thải sinh_thái động_vật thực_vật tế_bào vi_khuẩn vắc_xin dịch_bệnh ung_thư tiểu_đường
    huyết_áp triệu_chứng dinh_dưỡng phẫu_thuật sức_khỏe vật_lý hóa_học sinh_học toán_học địa_lý triết_học tâm_lý
    ngôn_ngữ bóng_đá cầu_thủ đội_tuyển huấn_luyện_viên vô_địch trận_đấu vận_động_viên bầu_cử tổng_thống ngoại_giao
    hiến_pháp nông_sản thủy_sản cà_phê lúa_gạo hạn_hán lũ_lụt động_đất thời_tiết nhiệt_độ`,
  abbreviations: 'tp ts ths gs pgs bs',
  closingAbbreviations: 'v.v',
} satisfies Recipe;
